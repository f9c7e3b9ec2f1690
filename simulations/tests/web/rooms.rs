//! A private room, and its join code.

use parlor_simulations::lan::Pair;
use parlor_simulations::web::{Answer, Table, WebHost, after};

use crate::{ROOM, ROOM_SECRET, private_host};

fn code_of(host: &WebHost) -> &str {
    host.entrance.strip_prefix("/?code=").expect("a private room has a code")
}

fn whole(answer: &Answer) -> String {
    format!("{:?} {}", answer.headers, answer.text())
}

#[test]
fn without_the_code_no_route_shows_anything_of_the_room() {
    let (_machine, host) = private_host();
    let (mut an, mut binh) = (host.guest("Ngọc"), host.guest("Phượng"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    an.keep();
    let (watch, player) = (format!("/watch/{}", an.id), format!("/player/{}", an.id));
    let pages =
        ["/", "/match", "/account", "/projector", "/boards", "/tournaments", "/alone", &watch, &player];
    let mut stranger = host.browser();
    // A token can be had while a code is good, and outlives it.
    stranger.get(&host.entrance).is(200, ROOM);
    for query in ["", "?code=", "?code=WRONG"] {
        let mut requests = vec![stranger.request("GET", &format!("/host/0{query}"))];
        for page in pages.map(|page| format!("{page}{query}")) {
            requests.extend([stranger.request("GET", &page), stranger.upgrade(&page)]);
        }
        for form in ["/join", "/sign-in", "/export"].map(|form| format!("{form}{query}")) {
            let fields = [("name", "Ngọc"), ("password", parlor_simulations::lan::PASSWORD)];
            requests.extend([stranger.request("GET", &form), stranger.form(&form, &fields)]);
        }
        for request in requests {
            let answer = stranger.send(request.clone());
            assert!(matches!(answer.status, 403..=405), "{request:?}: {}", answer.status);
            for secret in [ROOM, ROOM_SECRET, code_of(&host), "Ngọc", "Phượng", &an.id, "data-token"] {
                assert!(!whole(&answer).contains(secret), "{request:?} shows {secret}");
            }
        }
    }
    assert!(!stranger.has_joined());
}

#[test]
fn the_code_can_be_typed_in_any_case_and_spacing_and_the_secret_is_not_one() {
    let (_machine, host) = private_host();
    let code = code_of(&host);
    assert_eq!(code.len(), 12);
    let spaced = format!("+{}+{}-{}%20", &code[..4], &code[4..8], &code[8..]);
    for typed in [code.to_lowercase(), code.to_uppercase(), spaced] {
        host.browser().join(&format!("/?code={typed}"), "An");
    }
    for typed in [&code[..11], &format!("{code}A"), ROOM_SECRET] {
        host.browser().get(&format!("/?code={typed}")).is(403, "That code is wrong");
    }
}

#[test]
fn the_rooms_secret_is_shown_nowhere() {
    let (_machine, host) = private_host();
    let mut an = host.guest("An");
    let shown = [
        host.printed.concat(),
        whole(&host.browser().get(&host.entrance).is(200, ROOM)),
        whole(&an.browser.get("/")),
        an.tab.wait("Join code").to_owned(),
        an.tab.go("/account").to_owned(),
        host.page().wait("Join code").to_owned(),
        host.process.errors(),
    ];
    for text in shown {
        assert!(!text.to_lowercase().contains(ROOM_SECRET), "{text}");
    }
}

#[test]
fn a_new_code_keeps_the_guests_and_shuts_out_the_old_one_for_good() {
    let (machine, host) = private_host();
    let (mut an, mut late, mut owner) = (host.guest("An"), host.browser(), host.browser());
    let projector_page = format!("/projector?code={}", code_of(&host));
    let mut projector = host.browser().open(&projector_page);
    late.get(&host.entrance).is(200, "Your name");
    let mut page = owner.open(&host.secret_path);
    page.tap("change_code");
    page.tap("yes");

    projector.wait_closed();
    for old in [&host.entrance, &projector_page] {
        host.browser().get(old).is(403, "has been changed");
    }
    late.post(&format!("/join?code={}", code_of(&host)), &[("name", "Chi")]).is(403, "has been changed");
    an.tab.go("/account");
    an.browser.get(&host.entrance).is(200, "data-token");
    an.browser.get("/projector").is(200, "data-token");
    owner.get("/projector").is(200, "data-token");

    let old = host.entrance.clone();
    drop(host);
    let host = WebHost::start(&machine, &["--room", ROOM]);
    host.browser().get(&old).is(403, "has been changed");
    let form = host.browser().get(&host.entrance).is(200, "Your name").text();
    assert_eq!(after(&form, "action=\"/join?code="), [code_of(&host)]);
}

#[test]
fn a_guest_of_the_open_lan_is_a_stranger_to_the_same_hosts_room() {
    let (machine, host) = private_host();
    drop(host);
    let host = WebHost::start(&machine, &[]);
    let mut browser = host.guest("An").browser;
    drop(host);
    let host = WebHost::start(&machine, &["--room", ROOM]);
    browser.host = host.address;
    let pass = browser.cookies.values().next().unwrap().clone();
    browser.get("/").is(403, "Join code");
    browser.cookies.values_mut().for_each(|value| value.clone_from(&pass));
    browser.get("/").is(403, "Join code");
}
