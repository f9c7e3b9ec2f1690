//! Tapping one's name.

use parlor_simulations::lan::PASSWORD;
use parlor_simulations::web::{after, marked};
use serde_json::json;

use super::*;

#[test]
fn names_are_offered_only_during_a_lesson_and_only_with_its_code() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    let (first, mut stranger) = (desk.host.entrance.clone(), desk.host.browser());
    let mut is_kept_out = |page: &str| !stranger.get(page).is(403, "").text().contains(BINH);
    assert!(is_kept_out("/") && is_kept_out("/share") && is_kept_out("/?code=222222222222"));
    let mut late = desk.host.browser();
    let who = after(&late.get(&first).is(200, BINH).text(), "name=\"who\" value=\"")[1].to_owned();
    let tap = [("who", who.as_str())];
    late.post("/pick", &tap).is(403, "");

    desk.tab.confirm("end");
    desk.tab.offers("start");
    assert!(is_kept_out(&first));
    late.post(&first.replacen('/', "/pick", 1), &tap).is(403, "");
    an.come_back(&desk.host);
    an.tab.wait(&format!("Account: {AN}"));
    desk.start_lesson();
    assert!(is_kept_out(&first));
    desk.counts(1, 5);
    assert_eq!(desk.student(BINH).id, who);
}

#[test]
fn in_the_next_lesson_a_new_browser_has_the_students_points_and_saves() {
    let (laptop, mut desk, [mut an, mut binh]) = lesson([AN, BINH]);
    beat(&mut an, &mut binh);
    an.tab.go("/alone/tictactoe");
    an.tab.play(4);
    let id = an.id.clone();
    desk.tab.confirm("end");
    desk.tab.offers("start");
    drop((an, binh));
    desk.host.process.signal("TERM");
    desk.host.process.exit();

    let mut desk = Desk::open(None, &laptop);
    desk.start_lesson();
    let mut an = desk.student(AN);
    assert_eq!(an.id, id);
    an.tab.go("/alone/tictactoe");
    an.tab.wait(&marked(4));
    have_points(&laptop, &[(AN, 1.0)]);
}

#[test]
fn a_second_tap_on_a_name_goes_to_the_desk() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    let mut other = desk.host.browser();
    let waiting = other.tap_name(&desk.host.entrance, AN).is(303, "").header("location").to_owned();
    other.get(&waiting).is(200, AN);
    desk.tab.tap("turn_away ");
    desk.tab.lacks("turn_away ");
    other.get(&waiting).is(410, "");
    assert!(an.browser.has_joined() && !other.has_joined());

    let waiting = other.tap_name(&desk.host.entrance, AN).is(303, "").header("location").to_owned();
    desk.tab.tap("let_back ");
    let tab = other.wait_to_be_let_in(&waiting);
    assert_eq!(Guest::new(other, tab).id, an.id);
    an.tab.wait_closed();
    assert!(!an.browser.has_joined());
    desk.counts(1, 5);
}

#[test]
fn a_wrong_tap_is_undone_in_one_click_and_leaves_no_attendance() {
    let (laptop, mut desk, [mut wrong]) = lesson([AN]);
    desk.tab.tap(&format!("undo {}", wrong.id));
    wrong.tab.wait_closed();
    assert!(!wrong.browser.has_joined());
    desk.counts(0, 5);
    let binh = desk.student_in(wrong.browser, BINH);
    let room = Desk::room(&laptop, ROOM);
    until("only the right name has attended", || {
        let class = Desk::class(&laptop, &room).unwrap();
        class.lessons.iter().flat_map(|it| &it.present).map(ToString::to_string).eq([binh.id.clone()])
    });
    assert_eq!(desk.student(AN).id, wrong.id);
}

#[test]
fn an_undo_leaves_a_guest_who_never_tapped_a_name_in_the_lobby() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    let mut tom = desk.host.guest("Tôm");
    desk.tab.tap(&format!("admit {}", tom.id));
    desk.tab.tap(&format!("undo {}", tom.id));
    desk.counts(1, 6);
    beat(&mut tom, &mut an);
}

#[test]
fn a_tap_lets_one_play_and_nothing_more() {
    let (_laptop, desk, [mut an]) = lesson([AN]);
    an.tab.go("/account");
    an.tab.wait("That lets you play");
    for action in [
        json!({"set_password": {"password": "", "new": PASSWORD, "again": PASSWORD}}),
        json!({"roam": {"on": true, "password": ""}}),
        json!("offer"),
        json!("sign_others_out"),
        json!({"delete": {"password": ""}}),
    ] {
        an.tab.act(json!({"account": action}));
        an.tab.act("yes");
    }
    an.tab.go("/");
    assert!(!an.tab.go("/account").contains("one-time-code"));
    an.browser.download("/export", &[]).is(403, "That lets you play");
    let (mut other, form) = (desk.host.browser(), desk.host.entrance.replacen('/', "/sign-in", 1));
    other.get(&form);
    other.post(&form, &[("name", AN), ("password", PASSWORD)]).is(403, "");
    assert!(an.browser.has_joined());
}

#[test]
fn a_name_without_its_accents_is_offered_as_the_one_on_the_roll() {
    let (_laptop, mut desk, []) = lesson([]);
    let mut browser = desk.host.browser();
    let question =
        browser.submit_name(&desk.host.entrance, "le hoang nam", "").is(200, &format!("Yes, I am {NAM}"));
    let who = after(&question.text(), "name=\"who\" value=\"")[0].to_owned();
    browser.submit_name(&desk.host.entrance, "le hoang nam", &who).is(303, "");
    browser.open("/").wait(&format!("Account: {NAM}"));
    desk.counts(1, 5);
}

#[test]
fn someone_who_is_not_on_the_list_asks_and_is_merged_and_split_off_again() {
    let (laptop, mut desk, [mut an, mut binh]) = lesson([AN, BINH]);
    let mut tom = desk.host.guest("Tôm");
    desk.tab.tap(&format!("admit {}", tom.id));
    tom.tab.wait("id=\"players\"");
    beat(&mut an, &mut binh);
    beat(&mut tom, &mut binh);
    have_points(&laptop, &[(AN, 1.0), ("Tôm", 1.0)]);
    desk.tab.tap(&format!("open {}", tom.id));
    desk.tab.confirm(&format!("merge {} {}", tom.id, an.id));
    have_points(&laptop, &[(AN, 2.0)]);
    desk.counts(2, 5);
    desk.tab.tap("unmerge ");
    have_points(&laptop, &[(AN, 1.0), ("Tôm", 1.0)]);
    beat(&mut tom, &mut an);
    have_points(&laptop, &[(AN, 1.0), ("Tôm", 2.0)]);
}
