//! A party's report on the day after, and practising what was missed.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use parlor_simulations::browser::roll;
use parlor_simulations::lan::{Class, Machine, Quiz, until};
use parlor_simulations::web::{Guest, WebHost};
use serde_json::json;

fn day_after() -> (Machine, Quiz, WebHost) {
    let mut laptop = Machine::local();
    let quiz = Quiz::held(&mut laptop, &roll());
    let host = WebHost::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    (laptop, quiz, host)
}

/// The student of that number, on a phone that has a new account in their seat.
fn student(host: &WebHost, number: usize) -> Guest {
    let mut browser = host.browser();
    let lobby =
        browser.tap_name(&host.entrance, &roll()[number - 1]).is(303, "").header("location").to_owned();
    let mut tab = browser.open(&lobby);
    tab.wait("id=\"players\"");
    Guest::new(browser, tab)
}

#[test]
fn a_student_finds_their_own_answers_and_the_top_five_and_nothing_of_the_rest() {
    let (_laptop, quiz, host) = day_after();
    let mut sixth = student(&host, 6);
    sixth.tab.go(&format!("/player/{}", sixth.id));
    assert!(sixth.tab.wait(&quiz.path()).contains("10 of 12 right"));
    sixth.tab.go(&quiz.path());
    let view = sixth.tab.wait("Your answers").to_owned();
    assert!(view.contains("✗ =1+1") && view.contains("Right answer: &lt;b&gt;"), "{view}");
    assert_eq!(roll().iter().filter(|name| view.contains(*name)).count(), 6, "{view}");

    let top = student(&host, 1).id;
    for action in [json!({"examine": top}), json!({"show": "answers"}), json!({"void": true})] {
        sixth.tab.act(json!({"party_report": action}));
    }
    sixth.tab.go(&format!("/player/{top}"));
    assert!(!sixth.tab.wait("id=\"recent\"").contains(&quiz.path()));
    sixth.tab.go(&quiz.path());
    let view = sixth.tab.wait("Your answers");
    assert!(!view.contains("id=\"sections\"") && !view.contains("taken off"), "{view}");
    sixth.browser.download("/sheet", &[("contents", "report"), ("party", &quiz.id)]).is(403, "leader");
    sixth.tab.go(&format!("/parties/{}", "0".repeat(32)));
    sixth.tab.wait("There is no such party");
}

#[test]
fn a_student_practises_what_they_missed_until_it_is_right_and_a_reload_keeps_their_place() {
    let (_laptop, quiz, host) = day_after();
    let (mut eleventh, path) = (student(&host, 11), format!("{}/revision", quiz.path()));
    eleventh.tab.go(&path);
    eleventh.tab.fill("type 0", &[("answer", "ha noi")]);
    eleventh.tab.wait("Right answer: Hà Nội");
    eleventh.tab.tap("next 0");
    eleventh.tab.wait("7 × 11");
    eleventh.tab = eleventh.browser.open(&path);
    eleventh.tab.act(json!({"revision": {"choose": [0, 1]}}));
    eleventh.tab.tap("choose 1 0");
    eleventh.tab.wait("1 of 2 right");
    eleventh.tab.tap("next 1");
    eleventh.tab.fill("type 2", &[("answer", " HÀ  NỘI")]);
    eleventh.tab.tap("next 2");
    eleventh.tab.tap("again");
    eleventh.tab.wait("0 of 2 right");

    let mut first = student(&host, 1);
    first.tab.go(&path);
    first.tab.wait("nothing to practise");
}

#[test]
fn the_teacher_sees_everyone_saves_the_report_and_voids_and_restores_the_party() {
    let (laptop, quiz, host) = day_after();
    let mut browser = host.browser();
    let mut desk = browser.open(&host.secret_path);
    desk.act(json!({"go": quiz.path()}));
    let hardest = desk.wait("id=\"hardest\"").split("<h3>").nth(1).unwrap().to_owned();
    assert!(hardest.starts_with("Thủ đô") && hardest.contains("34 answered: Huế"), "{hardest}");
    assert!(hardest.contains("10 right · 34 wrong · 0 with no answer"), "{hardest}");
    desk.tap("show answers");
    let view = desk.wait("id=\"answers\"");
    assert!(roll().iter().all(|name| view.contains(name)) && view.matches(">Absent<").count() == 1);
    desk.tap("examine ");
    desk.wait("12 of 12 right");

    let file = browser.download("/sheet", &[("contents", "report"), ("party", &quiz.id)]).is(200, "").body;
    assert_eq!(Xlsx::new(Cursor::new(file)).unwrap().sheet_names(), ["Answers", "Most missed", "Table"]);
    browser.download("/sheet", &[("contents", "report"), ("party", "none")]).is(422, "no such party");

    let leader = || {
        let board = Class::print(&laptop, &["leaderboard", "--game=parties", "--format=csv", "--top=1"]);
        board.trim_end().to_owned()
    };
    let winner = format!("{},5,1,1,1", roll()[0]);
    assert!(leader().ends_with(&winner), "{}", leader());
    desk.confirm("void true");
    desk.wait("taken off the board");
    until("the party is off the board", || leader().ends_with(",0,0,0,0"));
    desk.tap("void false");
    desk.wait_gone("taken off the board");
    until("it is back", || leader().ends_with(&winner));
}
