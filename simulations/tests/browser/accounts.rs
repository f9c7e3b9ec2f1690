//! Keeping an account, deleting it, and being removed by the host.

use parlor_simulations::browser::{Browser, Device};
use parlor_simulations::lan::PASSWORD;

use crate::scene::Scene;

fn sign_in(browser: &Browser, password: &str) {
    browser.fill("Name", "Lan");
    browser.fill("Password", password);
    browser.tap_on("form button");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_kept_account_signs_in_elsewhere_and_is_deleted_and_the_host_removes_a_guest() {
    let scene = Scene::private_room();
    let phone = scene.guest("Lan");
    phone.tap("Account: Lan");
    phone.sees("Don't use a password that you use anywhere else.");
    phone.fill("Password", PASSWORD);
    phone.fill("Once more", "Another-1");
    phone.tap("Keep this account");
    phone.sees("The two passwords differ.");
    phone.fill("Once more", PASSWORD);
    phone.tap("Keep this account");
    phone.shows("#export");
    assert_eq!(phone.string("document.cookie"), "", "a script can read the pass");
    let own_page = |browser: &Browser| browser.until("named('My page')?.pathname");

    let laptop = scene.browser(Device::DESKTOP);
    let (origin, code) = scene.site.address.split_once("?code=").expect("a room's address has its code");
    laptop.open(origin);
    assert!(!laptop.is_showing("Lớp10A"));
    laptop.fill("Join code", &code.to_lowercase());
    laptop.tap("Go in");
    laptop.sees("Lớp10A");
    laptop.tap("Sign in");
    sign_in(&laptop, "Another-1");
    laptop.sees("No account kept on this host has that name and password.");
    sign_in(&laptop, PASSWORD);
    laptop.tap("Account: Lan");
    assert_eq!(own_page(&laptop), own_page(&phone));

    laptop.tap("Delete account");
    laptop.fill("Password", PASSWORD);
    laptop.tap_on("details button");
    laptop.tap("Delete");
    // Both are strangers again, with no reload by hand.
    laptop.sees("Join code");
    phone.sees("Join code");
    laptop.open(&scene.site.address);
    laptop.tap("Sign in");
    sign_in(&laptop, PASSWORD);
    laptop.sees("No account kept on this host has that name and password.");

    phone.join(&scene.site.address, "Minh");
    laptop.open(&scene.site.host_page);
    laptop.tap("Remove Minh");
    laptop.tap("Remove");
    phone.sees("The host has removed you.");
    laptop.sees("Guests (0)");
}
