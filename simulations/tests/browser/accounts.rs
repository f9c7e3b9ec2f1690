//! Coming back, moving an account, deleting it, and being removed by the host.

use parlor_simulations::browser::{Browser, Device};
use parlor_simulations::lan::PASSWORD;

use crate::scene::Scene;

fn sign_in(browser: &Browser, password: &str) {
    browser.fill("Name", "Lan");
    browser.fill("Password", password);
    browser.tap_on("form button");
}

fn own_page(browser: &Browser) -> serde_json::Value {
    browser.visit("/account");
    browser.until("named('My page')?.pathname")
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn an_account_moves_to_the_hosts_machine_takes_a_password_there_and_is_deleted() {
    let scene = Scene::private_room();
    let phone = scene.guest("Lan");
    let page = own_page(&phone);
    phone.tap("Show a code");
    assert_eq!(phone.count("[type=password]"), 0);
    assert_eq!(phone.string("document.cookie"), "", "a script can read the pass");
    let laptop = scene.hosts_browser(Device::DESKTOP);
    laptop.open(&phone.scan());
    assert_eq!([phone.audit(0), laptop.audit(0)].concat(), [""; 0]);
    laptop.tap("Use the code");
    assert_eq!(laptop.shows("#check"), phone.shows("#check"));
    phone.tap("Yes, let it in");
    laptop.shows("#players");
    assert_eq!(own_page(&laptop), page);

    laptop.fill("Password", PASSWORD);
    laptop.fill("Once more", "Another-1");
    laptop.tap("Keep this account");
    laptop.sees("The two passwords differ.");
    laptop.fill("Once more", PASSWORD);
    laptop.tap("Keep this account");
    laptop.shows("#export");
    laptop.tap("Sign out");
    laptop.tap_on("[data-do=yes]");
    let (_, code) = scene.site.address.split_once("?code=").expect("a room's address has its code");
    laptop.fill("Join code", &code.to_lowercase());
    assert!(!laptop.is_showing("Lớp10A"));
    laptop.tap("Go in");
    laptop.tap("Sign in");
    sign_in(&laptop, "Another-1");
    laptop.sees("No account kept on this host has that name and password.");
    sign_in(&laptop, PASSWORD);
    laptop.tap("Account: Lan");

    laptop.tap("Delete account");
    laptop.fill("Password", PASSWORD);
    laptop.tap_on("#leaving details button");
    laptop.shows("#dialog");
    assert_eq!(laptop.string("all('#proof')[0].value"), "");
    laptop.tap("Delete");
    // Both are strangers again, with no reload by hand.
    laptop.sees("Join code");
    phone.sees("Join code");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_phone_comes_back_at_another_address_changes_hands_and_is_removed() {
    let scene = Scene::open_lan();
    let (phone, laptop) = (scene.guest("Lan"), scene.hosts_browser(Device::DESKTOP));
    let page = own_page(&phone);
    laptop.open(&scene.site.host_page);
    scene.phones().change_ip();
    phone.tap("Yes, I am Lan");
    laptop.sees(&format!("No. {}", phone.shows("#check")));
    assert_eq!([phone.audit(0), laptop.audit(0)].concat(), [""; 0]);
    laptop.tap("Let back in Lan");
    phone.tap("Not Lan?");
    phone.tap("Sign out");
    phone.fill("Your name", "Minh");
    phone.in_second_tab(|| phone.join(&scene.site.address, "Chi"));
    phone.tap("Join");
    phone.sees("Chi is playing in this browser");
    phone.tap("Join as Minh");
    phone.sees("Not Minh?");

    laptop.tap("Remove Minh");
    laptop.tap("Remove");
    phone.sees("The host has removed you.");
    phone.fill("Your name", "lan");
    phone.tap("Join");
    phone.tap("Yes, I am Lan");
    laptop.tap("Let all back in");
    phone.shows("#players");
    assert_eq!(own_page(&phone), page);
}
