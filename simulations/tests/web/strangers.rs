//! Those who have no seat in a class, and those from other networks.

use parlor_simulations::lan::{Lan, Pair};
use parlor_simulations::web::{Browser, Guest, Table, WebHost};
use serde_json::json;

use crate::classes::{hosted, seated};
use crate::{ROOM, ROOM_SECRET, browser_at};

/// Tries every way in that a browser has, and requires that none shows any of these.
#[track_caller]
fn assert_shown_nothing(guest: &mut Guest, classmate: &str, hidden: &[&str]) {
    let mut views = vec![guest.tab.view().to_owned()];
    let (watch, player) = (format!("/watch/{classmate}"), format!("/player/{classmate}"));
    for path in ["/class", "/boards", "/tournaments", "/match", &watch, &player] {
        views.push(guest.browser.open(path).wait_at("/").to_owned());
        views.push(guest.tab.go("/account").to_owned());
        guest.tab.act(json!({"go": path}));
        guest.tab.wait_at("/");
    }
    guest.tab.act(json!({"frame": {"mute": classmate}}));
    guest.tab.act(json!({"lobby": {"invite": true}}));
    guest.tab.act(json!({"choose": classmate}));
    views.push(guest.tab.go("/account").to_owned());
    views.push(guest.browser.download("/sheet", &[]).is(403, "have a seat").text());
    views.push(guest.browser.open("/projector").wait("have a seat").to_owned());
    for view in views {
        assert!(!hidden.iter().any(|text| view.contains(text)), "{view}");
    }
}

#[test]
fn a_guest_with_no_seat_sees_only_their_waiting_page_and_so_does_one_who_is_removed() {
    let (_laptop, _, host) = hosted();
    let mut desk = host.page();
    let [mut an, mut binh] = seated(&host, &mut desk, ["Lê An", "Vũ Bình"]);
    let mut stranger = host.guest_in(browser_at(&host, 2), "Người Lạ");
    an.tab.say("our secret");
    binh.tab.wait("our secret");
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    let hidden = ["Lê An", "our secret", "Join code", "class=\"qr\"", "/boards"];
    stranger.tab.wait("Waiting to be admitted as Người Lạ");
    assert_shown_nothing(&mut stranger, &an.id, &hidden);
    browser_at(&host, 3).get(&host.entrance.replace('?', "projector?")).is(403, "students' names");

    let mut projector = binh.browser.open("/projector");
    projector.wait("Join code");
    desk.tap(&format!("remove {}", binh.id));
    desk.tap("yes");
    binh.tab.wait("has removed you");
    projector.wait("have a seat");
    an.tab.go("/boards");
    an.tab.wait_gone("Bình");
    assert_shown_nothing(&mut binh, &an.id, &hidden);
    binh.tab.go("/");
    binh.tab.tap("sign_out");
    binh.tab.tap("yes");
    binh.tab.wait_closed();
    host.guest_in(binh.browser, "Đỗ Chi").tab.wait("Waiting to be admitted as Đỗ Chi");
}

#[test]
fn a_public_address_of_another_network_is_answered_only_in_a_room_or_when_asked_for() {
    let lan = Lan::new(3);
    lan.host(2)
        .configure("addr flush dev eth0\naddr add 203.0.113.7/24 dev eth0\nroute replace default dev eth0\n");
    let mut machine = lan.host(0).machine();
    machine.set_secret(ROOM_SECRET);
    for (arguments, serves_all) in
        [(&[][..], false), (&["--http=0.0.0.0:27280"], true), (&["--room", ROOM], true)]
    {
        let host = WebHost::start_on(lan.host(0), &machine, arguments);
        let is_answered = |computer| {
            let browser = Browser::on(lan.host(computer), host.address);
            browser.request("GET", "/").send_on(&mut std::io::BufReader::new(browser.connect())).is_ok()
        };
        assert_eq!([1, 2].map(is_answered), [true, serves_all], "{arguments:?}");
    }
}
