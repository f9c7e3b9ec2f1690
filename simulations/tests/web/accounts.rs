//! The life of a guest's account.

use parlor_simulations::lan::{Machine, PASSWORD, Pair};
use parlor_simulations::web::{Browser, Guest, Table, WebHost};

use crate::open_host;

const WRONG: &str = "No account kept on this host has that name and password";

/// A new browser that has signed in.
#[track_caller]
fn signed_in(host: &WebHost, name: &str, password: &str) -> Guest {
    let mut browser = host.browser();
    browser.sign_in(name, password).is(303, "");
    let tab = browser.open("/");
    Guest::new(browser, tab)
}

#[test]
fn a_name_is_fitted_in_front_of_the_guest_and_may_be_in_use() {
    let (_machine, host) = open_host();
    host.browser().get("/name?name=Nguyen+Thi+Minh+Khai+Hai").is(200, "NguyenThiMinhKha");
    host.guest("Nguyen Thi Minh Khai Hai").tab.wait(">NguyenThiMinhKha<");
    let (mut one, other) = (host.guest("Lan"), host.guest("Lan"));
    one.tab.wait(&format!("Lan#{:.4}", other.id));
    one.tab.wait(&format!("Lan#{:.4}", one.id));
}

#[test]
fn a_form_that_is_sent_twice_makes_one_account() {
    let (machine, host) = open_host();
    let mut browser = host.browser();
    browser.get("/");
    let submit = |mut browser: Browser| browser.post("/join", &[("name", "An")]).is(303, "");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| submit(browser.clone()));
        }
    });
    assert_eq!(machine.data().join("guests/lan/accounts").read_dir().unwrap().count(), 1);
}

#[test]
fn a_kept_account_signs_in_elsewhere_and_a_new_password_signs_the_others_out() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.tab.go("/account");
    an.tab.fill("set_password", &[("new", "weak"), ("again", "weak")]);
    an.tab.wait("id=\"problem\"");
    host.browser().sign_in("An", "weak").is(403, WRONG);
    an.keep();
    host.browser().sign_in("An", "Wrong-one-1").is(403, WRONG);
    let mut elsewhere = signed_in(&host, "an", PASSWORD);
    assert_eq!(elsewhere.id, an.id);

    let change = |current| [("current", current), ("new", "Another-2"), ("again", "Another-2")];
    elsewhere.tab.go("/account");
    elsewhere.tab.fill("set_password", &change("Wrong-one-1"));
    elsewhere.tab.wait("Wrong password");
    assert!(an.browser.has_joined());
    elsewhere.tab.fill("set_password", &change(PASSWORD));
    elsewhere.tab.wait("The password is changed");
    an.tab.wait_closed();
    assert!(!an.browser.has_joined() && elsewhere.browser.has_joined());
    host.browser().sign_in("An", PASSWORD).is(403, WRONG);
    assert_eq!(signed_in(&host, "An", "Another-2").id, an.id);
}

#[test]
fn signing_in_gives_a_new_pass_and_signing_out_makes_it_worthless() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let mut browser = host.browser();
    browser.get("/");
    let mut before = browser.clone();
    browser.sign_in("An", PASSWORD).is(303, "");
    assert!(!before.has_joined());
    let mut tab = browser.open("/account");
    tab.tap("sign_out");
    tab.tap("yes");
    tab.wait_closed();
    assert!(!browser.has_joined() && an.browser.has_joined());
}

#[test]
fn an_exported_account_is_the_same_player_in_a_terminal() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&Pair::X_WINS);
    table.mover.wait("class=\"result");
    table.waiter.wait("class=\"result");
    an.browser.download("/export", &[]).is(403, "with a password first");
    an.keep();
    let file = an.browser.download("/export", &[]).is(200, "");
    assert!(file.header("content-disposition").starts_with("attachment"));

    let laptop = Machine::local();
    std::fs::write(laptop.home().join("an.parlor"), file.body).unwrap();
    laptop.run(&["account", "import", "an.parlor"]).ok();
    assert!(laptop.run(&["account", "list"]).ok().starts_with("An "));
    let board: Vec<serde_json::Value> =
        serde_json::from_str(&laptop.run(&["leaderboard", "--top=0", "--format=json"]).ok()).unwrap();
    let row = board.iter().find(|row| row["id"] == an.id).unwrap();
    assert_eq!(row["wins"].as_u64().unwrap() + row["losses"].as_u64().unwrap(), 1);
}

#[test]
fn deleting_takes_the_password_and_ends_the_account_in_every_browser() {
    let (machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    an.keep();
    let mut elsewhere = signed_in(&host, "An", PASSWORD);
    an.tab.fill("delete", &[("proof", "Wrong-one-1")]);
    an.tab.tap("yes");
    an.tab.wait("Wrong password");
    an.tab.act("yes");
    an.tab.fill("delete", &[("proof", PASSWORD)]);
    an.tab.tap("no");
    an.tab.act("yes");
    an.tab.go("/");
    binh.tab.wait(&an.id);

    an.tab.go("/account");
    an.tab.fill("delete", &[("proof", PASSWORD)]);
    an.tab.tap("yes");
    an.tab.wait_closed();
    elsewhere.tab.wait_closed();
    binh.tab.wait_gone(&an.id);
    drop(host);
    let host = WebHost::start(&machine, &[]);
    an.browser.host = host.address;
    assert!(!an.browser.has_joined());
    an.browser.sign_in("An", PASSWORD).is(403, WRONG);
}

#[test]
fn the_machines_own_account_is_answered_like_a_name_that_nobody_has() {
    let machine = Machine::local();
    machine.run(&["account", "create", "Teacher"]).ok();
    let host = WebHost::start(&machine, &[]);
    let mut browser = host.browser();
    let mut answer = |name| {
        let answer = browser.sign_in(name, PASSWORD).is(403, WRONG);
        answer.text().replace(name, "").replace(&browser.token, "")
    };
    // More than a name's limit, which would tell the two apart if only one were counted.
    for _ in 0..12 {
        assert_eq!(answer("Teacher"), answer("Unknown"));
    }
    assert!(!browser.has_joined());
}

#[test]
fn the_hosts_disk_holds_neither_the_pass_nor_the_password() {
    let (machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let search = |text: &str| {
        let mut grep = machine.program("grep");
        grep.args(["-rqF", text]).arg(machine.data()).status().unwrap().code()
    };
    assert_eq!(search("PARLORgs"), Some(0));
    assert_eq!(search(PASSWORD), Some(1));
    assert_eq!(search(an.browser.cookies.values().next().unwrap()), Some(1));
}
