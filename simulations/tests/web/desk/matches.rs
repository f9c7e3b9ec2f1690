//! Finding, voiding and restoring a match.

use super::*;

#[test]
fn a_match_before_the_last_hundred_is_found_voided_and_restored() {
    let (laptop, mut desk) = founded();
    let others = Vec::from_iter(('a'..='t').map(|letter| format!("Hà Minh Kho{letter}")));
    desk.enrol(&[&[AN.to_owned(), BINH.to_owned()], &others[..]].concat());
    desk.start_lesson();
    beat(&mut desk.student(AN), &mut desk.student(BINH));
    let oldest = desk.tab.offers("void ").words;
    let played_at = parlor_node::wall_clock();
    let mut students = Vec::from_iter(others.iter().map(|name| desk.student(name)));
    until("any later match is dated later", || parlor_node::wall_clock() > played_at);
    std::thread::scope(|scope| {
        for [one, other] in students.as_chunks_mut().0 {
            scope.spawn(|| (0..10).for_each(|_| beat(one, other)));
        }
    });
    let has_a_point = || Desk::points(&laptop, ROOM).iter().any(|(name, _)| name == AN);

    desk.tab.offers("page 1");
    desk.tab.lacks(&oldest);
    desk.tab.tap("page 1");
    desk.tab.tap(&oldest);
    until("it is void", || !has_a_point());
    desk.tab.tap("page 0");
    desk.tab.offers("page 1");
    desk.tab.act(serde_json::json!({"class": {"search": "van an"}}));
    desk.tab.tap(&oldest.replace("true", "false"));
    until("it counts again", has_a_point);
}
