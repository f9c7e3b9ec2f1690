//! A tournament's buttons: entries, rulings and pauses.

use parlor_simulations::web::{Guest, WebHost, after};

use crate::open_host;

/// A new guest, who goes to the page of the only tournament and enters it.
fn enter(host: &WebHost, name: &str) -> Guest {
    let mut guest = host.guest(name);
    guest.tab.go("/tournaments");
    let link = "href=\"/tournaments/";
    let id = after(guest.tab.wait(link), link)[0].to_owned();
    guest.tab.go(&format!("/tournaments/{id}"));
    guest.tab.tap("join");
    guest
}

/// Giang, who only organises, and those who have entered. All are at the tournament's page.
fn gather<const COUNT: usize>(host: &WebHost, format: &str, names: [&str; COUNT]) -> (Guest, [Guest; COUNT]) {
    let mut giang = host.guest("Giang");
    giang.tab.go("/tournaments");
    giang.tab.tap(&format!("choose format {format}"));
    giang.tab.tap("choose plays false");
    giang.tab.fill("open", &[("title", "Cup")]);
    giang.tab.wait("Entrants (0)");
    let entrants = names.map(|name| enter(host, name));
    giang.tab.wait(&format!("Entrants ({COUNT})"));
    (giang, entrants)
}

#[test]
fn an_entry_is_taken_back() {
    let (_machine, host) = open_host();
    let (mut giang, [mut an]) = gather(&host, "knockout", ["An"]);
    an.tab.confirm("leave");
    giang.tab.wait("Entrants (0)");
}

#[test]
fn a_walkover_is_given_undone_and_voted_for_and_the_organiser_ends_it() {
    let (_machine, host) = open_host();
    let (mut giang, mut entrants) = gather(&host, "round_robin", ["An", "Binh", "Chi", "Dung"]);
    giang.tab.confirm("start");
    let [an, binh, voters @ ..] = &mut entrants;
    let undo = format!("rule undo_walkover player {}", an.id);
    giang.tab.confirm(&format!("rule walkover player {}", an.id));
    giang.tab.confirm(&undo);
    giang.tab.lacks(&undo);

    for voter in voters {
        voter.tab.confirm(&format!("rule vote player {} round 0", binh.id));
    }
    binh.tab.wait("0 won · 0 drawn · 1 lost");
    giang.tab.confirm("rule end");
    an.tab.wait("Champion: ");
}

#[test]
fn an_arenas_entrant_pauses_is_removed_and_is_let_back() {
    let (_machine, host) = open_host();
    let (mut giang, _playing) = gather(&host, "arena", ["An", "Binh"]);
    giang.tab.tap("start");
    giang.tab.offers("rule remove");
    let mut chi = enter(&host, "Chi");
    chi.tab.tap("pause");
    chi.tab.wait("You have paused.");
    giang.tab.confirm(&format!("rule remove player {}", chi.id));
    chi.tab.wait_gone("id=\"play\"");
    giang.tab.tap("rule let_back");
    chi.tab.wait("id=\"play\"");
}

#[test]
fn a_walkover_that_is_confirmed_after_the_match_has_ended_spares_the_next_round() {
    let (_machine, host) = open_host();
    let (mut giang, [mut an, _binh, _chi, _dung]) =
        gather(&host, "round_robin", ["An", "Binh", "Chi", "Dung"]);
    giang.tab.confirm("start");
    let ask = format!("rule walkover player {} round 0", an.id);
    giang.tab.tap(&ask);
    giang.tab.wait("id=\"dialog\"");
    let question = giang.tab.subject();
    let path = after(giang.tab.view(), "data-path=\"")[0].to_owned();
    giang.browser.open(&path).confirm(&ask);
    an.tab.wait("0 won · 0 drawn · 1 lost");
    giang.tab.wait_gone("id=\"dialog\"");
    giang.tab.act_on(&question, "yes");
    giang.tab.confirm("rule end");
    assert!(!an.tab.wait("Champion: ").contains("2 lost"));
}
