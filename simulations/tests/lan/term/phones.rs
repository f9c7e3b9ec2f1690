//! The students with browsers. This runs on the phones' host, anew for each part, so no cookie lasts.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use parlor_simulations::lan::PASSWORD;
use parlor_simulations::web::{Browser, Guest, Tab, Table, marked};

use super::{FORGETFUL, HALF, cells, real_name, wins};

pub(super) const SIGNING_IN: Duration = Duration::from_secs(120);

fn variable(name: &str) -> String {
    std::env::var(name).expect("the test on the LAN has set it")
}

/// A browser with no cookie, and the query that holds the join code.
fn browser() -> (Browser, String) {
    let address = variable("ADDRESS");
    let (host, query) = address.trim_start_matches("http://").split_once('/').expect("it has a path");
    let mut browser = Browser::new(host.parse::<SocketAddr>().expect("it is an address"));
    browser.address = Ipv4Addr::UNSPECIFIED.into();
    (browser, query.to_owned())
}

fn join(student: usize, password: &str) {
    let (mut browser, query) = browser();
    let tab = browser.join(&format!("/{query}"), &real_name("Phôn", student));
    let mut guest = Guest::new(browser, tab);
    guest.tab.wait("Waiting to be admitted");
    guest.tab.go("/account");
    guest.tab.submit("password", &[("new", password), ("again", password)]);
    guest.tab.tap("roam true");
    guest.tab.wait("roam false");
}

fn sign_in(student: usize) -> Guest {
    let ((mut browser, query), name) = (browser(), real_name("Phôn", student));
    let has_forgotten = student == FORGETFUL && variable("LESSON") != "1";
    let password = if has_forgotten { "Lần-này-nhớ-2" } else { PASSWORD };
    browser.get(&format!("/sign-in{query}"));
    browser.post(&format!("/sign-in{query}"), &[("name", &name), ("password", password)]).is(303, "");
    let tab = browser.open("/");
    let mut guest = Guest::new(browser, tab);
    guest.tab.go("/class");
    guest.tab.wait(&format!("Your seat is {name}"));
    guest
}

fn play_a_machine(tab: &mut Tab, opponent: &str, to_win: bool) {
    tab.go("/");
    tab.tap("unfold");
    tab.wait(&format!("choose {opponent}"));
    tab.submit("say lobby", &[("text", "ready")]);
    tab.act(&format!("challenge {opponent} tictactoe"));
    let is_first = !has_a_mark(tab.wait("data-turn="));
    for cell in cells(is_first == to_win).iter().skip(usize::from(!is_first)).step_by(2) {
        tab.play(*cell);
    }
    tab.wait("data-do=\"sequel\"");
}

fn has_a_mark(view: &str) -> bool {
    (0..9).any(|cell| view.contains(&marked(cell)))
}

fn play(lesson: usize) {
    let mut guests = Vec::from_iter((0..HALF).map(sign_in));
    let (pairs, [last]) = guests.as_chunks_mut::<2>() else { panic!("one student is left over") };
    for [even, odd] in pairs {
        Table::start(even, odd, "tictactoe");
        let even_is_first = even.tab.view().contains("data-turn=");
        Table::of(&mut even.tab, &mut odd.tab).play(cells(even_is_first == wins(0, lesson)));
    }
    play_a_machine(&mut last.tab, &variable("MORE"), wins(0, lesson));
}

pub(super) fn take_part() {
    match &*variable("PART") {
        "join" => (0..HALF).for_each(|student| join(student, PASSWORD)),
        "forget" => join(FORGETFUL, "Lần-này-nhớ-2"),
        "play" => play(variable("LESSON").parse().expect("it is a number")),
        _ => {
            let mut guest = sign_in(0);
            let sheet = guest.browser.post("/sheet", &[("contents", "board")]).is(200, "").text();
            assert_eq!(sheet, variable("MORE"));
        }
    }
}
