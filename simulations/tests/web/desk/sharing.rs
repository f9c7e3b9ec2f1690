//! Several students at one phone.

use parlor_simulations::lan::{DEADLINE, until_within};
use parlor_simulations::web::{Phone, after};

use super::activities::{play_on, points};
use super::*;

#[test]
fn four_share_a_phone_and_switch_with_a_tap_and_a_fifth_is_refused() {
    let (_laptop, mut desk, [an]) = lesson([AN]);
    let mut phone = Phone::shared(an, &desk.host.entrance, &[BINH, CHI, NAM]);
    desk.counts(4, 5);
    for (sharer, name) in [AN, BINH, CHI, NAM].into_iter().enumerate() {
        phone.pass_to(sharer, name);
    }
    assert!(!phone.tab.view().contains("href=\"/share"));
    phone.browser.tap_name(&desk.host.entrance.replacen('/', "/share", 1), THAO).is(403, "At most 4");
    desk.student(THAO);
}

#[test]
fn the_lobbys_link_opens_the_roll_for_a_classmate() {
    let (_laptop, desk, []) = lesson([]);
    let mut browser = desk.host.browser();
    let lobby = browser.tap_name(&desk.host.entrance, AN).header("location").to_owned();
    let mut tab = browser.open(&lobby);
    let query = after(tab.wait("href=\"/share"), "href=\"/share")[0];
    browser.get(&format!("/share{query}")).is(200, BINH);
}

#[test]
fn two_who_share_a_phone_play_each_other_for_class_points() {
    let (laptop, desk, [an]) = lesson([AN]);
    let winner = Phone::shared(an, &desk.host.entrance, &[BINH]).play(0);
    have_points(&laptop, &[(&winner, 1.0)]);
}

#[test]
fn after_the_lesson_the_phone_is_its_owners_alone() {
    let (_laptop, mut desk, [an]) = lesson([AN]);
    let mut phone = Phone::shared(an, &desk.host.entrance, &[BINH]);
    desk.tab.confirm("end");
    phone.tab.wait_closed();
    let mut tab = phone.browser.open("/");
    assert!(!tab.wait_until(AN, |view| Phone::is_with(view, AN)).contains("id=\"sharers\""));
}

#[test]
fn a_class_of_forty_five_gets_through_a_knockout_with_twelve_at_three_phones() {
    let (laptop, mut desk) = founded();
    let given = ["An", "Bình", "Chi", "Dũng", "Giang", "Hòa", "Khánh", "Linh", "Thảo"];
    let roll =
        ["Lê", "Vũ", "Đỗ", "Hà", "Tạ"].map(|family| given.map(|given| format!("{family} {given}"))).concat();
    desk.enrol(&roll);
    desk.start_lesson();
    let (sharers, owners) = roll.split_at(12);
    let mut tabs = Vec::from_iter(owners.iter().map(|name| desk.student(name).tab));
    for names in sharers.chunks(4) {
        tabs.push(Phone::shared(desk.student(&names[0]), &desk.host.entrance, &names[1..]).tab);
    }
    desk.counts(45, 45);
    let mut projector = desk.browser.clone().open("/projector");
    desk.tab.tap("run knockout");
    until_within(4 * DEADLINE, "there is a champion", || {
        tabs.iter_mut().for_each(play_on);
        projector.view().contains("id=\"champion\"")
    });
    until("every match has counted", || points(&laptop) == 44.0);
}

#[test]
fn in_an_arena_the_phone_goes_round_by_itself() {
    let (laptop, mut desk, [an, nam]) = lesson([AN, NAM]);
    let Phone { browser, tab, .. } = Phone::shared(an, &desk.host.entrance, &[BINH, CHI]);
    desk.counts(4, 5);
    desk.tab.tap("run arena");
    let mut phones = [Guest { browser, tab, id: String::new() }, nam];
    let opponents = || {
        let results = Desk::print(&laptop, ROOM, &["results", "--format=csv"]);
        Vec::from_iter(
            results.lines().filter_map(|row| [AN, BINH, CHI].into_iter().find(|it| row.contains(it))),
        )
    };
    super::activities::play_until(&mut phones, "three matches have ended", || opponents().len() >= 3);
    let mut opponents = opponents();
    opponents.sort_unstable();
    assert_eq!(opponents, [AN, BINH, CHI]);
}

/// In some round each who has a phone is due to meet the one who hasn't the other.
#[test]
fn two_shared_phones_never_wait_for_each_other() {
    let (laptop, mut desk, [an, chi]) = lesson([AN, CHI]);
    let mut tabs =
        [(an, BINH), (chi, NAM)].map(|(owner, name)| Phone::shared(owner, &desk.host.entrance, &[name]).tab);
    desk.counts(4, 5);
    let mut projector = desk.browser.clone().open("/projector");
    desk.tab.tap("run round_robin");
    until_within(2 * DEADLINE, "there is a champion", || {
        tabs.iter_mut().for_each(play_on);
        projector.view().contains("id=\"champion\"")
    });
    until("every match has counted", || points(&laptop) == 6.0);
}
