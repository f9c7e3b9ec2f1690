//! Bringing in a class list.

use super::*;

fn roll(laptop: &Machine) -> Vec<String> {
    let printed = Desk::print(laptop, ROOM, &["class", "roll"]);
    printed.lines().map(|line| line[5..].to_owned()).collect()
}

#[test]
fn a_list_is_shown_before_it_is_saved_and_only_its_names_are_kept() {
    let (laptop, mut desk) = founded();
    let list = format!("STT;Họ và tên;Ngày sinh\n1;{AN};17/03/2011\n2;{BINH};29/11/2011\n");
    desk.drop_in(&list);
    assert!(!desk.tab.wait(BINH).contains("2011"));
    desk.tab.tap("cancel");
    desk.tab.wait_gone(BINH);
    assert!(roll(&laptop).is_empty());
    desk.drop_in(&list);
    desk.tab.tap("save");
    desk.tab.wait("Students on the roll: 2.");
    until("it is on the disk", || roll(&laptop) == [AN, BINH]);
    let search = laptop.program("grep").args(["-rlF", "17/03/2011"]).arg(laptop.data()).output().unwrap();
    assert_eq!(search.status.code(), Some(1));
}

#[test]
fn the_teacher_picks_an_unclear_column_and_is_told_why_a_file_is_refused() {
    let (laptop, mut desk) = founded();
    desk.drop_in("%PDF-1.7");
    desk.tab.wait("This is a PDF");
    desk.drop_in(&"a".repeat(10 * 1024 * 1024 + 1));
    desk.tab.wait("larger than 10 MB");
    desk.drop_in(&format!("{AN},{CHI}\n{BINH},{NAM}\n"));
    desk.tab.wait("Which column has the names?");
    desk.tab.tap("save");
    desk.tab.tap("reading 1");
    desk.tab.wait("Names read: 2.");
    desk.tab.tap("save");
    until("the second column is the roll", || roll(&laptop) == [CHI, NAM]);
}

#[test]
fn importing_again_during_a_lesson_adds_and_renames_and_keeps_the_points() {
    let (laptop, mut desk, [mut an, mut binh]) = lesson([AN, BINH]);
    beat(&mut an, &mut binh);
    let again = ["Lê Văn Ân", BINH, CHI, "Hà Minh", NAM, THAO];
    desk.enrol(&again);
    desk.counts(2, 6);
    an.tab.wait("Lê Văn Ân");
    desk.student("Hà Minh");
    until("the roll is the new list", || roll(&laptop) == again);
    have_points(&laptop, &[("Lê Văn Ân", 1.0)]);
}

#[test]
fn only_the_desk_can_post_a_list() {
    let (_laptop, desk, [mut an]) = lesson([AN]);
    for token in [an.browser.token.clone(), desk.browser.token.clone()] {
        let request = an.browser.form(&format!("/roll?token={token}"), &[]).with_body("Hà Minh".into());
        an.browser.send(request).is(403, "");
    }
}
