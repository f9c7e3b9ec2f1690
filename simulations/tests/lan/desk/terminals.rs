//! Picking a name in a terminal.

use std::time::{Duration, Instant};

use parlor_simulations::web::Table;

use super::*;

const AN: &str = "Lê Văn An";
const BINH: &str = "Vũ Thanh Bình";

struct Lesson {
    desk: Desk,
    room: Room,
    code: String,
    laptop: Machine,
    computer: Machine,
    lan: Lan,
}

impl Lesson {
    fn start() -> Lesson {
        let lan = Lan::new(LAB + 1);
        let [laptop, computer] = [LAPTOP, LAB].map(|host| lan.host(host).machine());
        let mut desk = Desk::open(Some(lan.host(LAPTOP)), &laptop);
        desk.begin("10/3");
        desk.enrol(&[AN, BINH]);
        Lesson { code: desk.start_lesson(), room: Desk::room(&laptop, "103"), desk, laptop, computer, lan }
    }

    fn browser(&self) -> Browser {
        Browser::on(self.lan.host(PHONES), self.desk.host.address)
    }

    fn phone(&self, name: &str) -> Guest {
        self.desk.student_in(self.browser(), name)
    }

    fn terminal(&self) -> Terminal {
        let mut game = start(&self.computer, &self.room);
        ask_for_names(&mut game, &self.computer, &self.room, &self.code);
        game
    }

    fn pick_an(&self) -> Terminal {
        let mut game = self.terminal();
        pick(&mut game, &self.code, 0, AN);
        game
    }

    fn next(&mut self) {
        self.desk.tab.confirm("end");
        self.code = self.desk.start_lesson();
    }

    #[track_caller]
    fn an_has(&self, points: f64) {
        until("the points are in", || Desk::points(&self.laptop, "103").contains(&(AN.to_owned(), points)));
    }
}

#[test]
fn a_student_goes_from_phone_to_terminal_and_back_with_their_points() {
    let mut lesson = Lesson::start();
    let (mut an, mut binh) = (lesson.phone(AN), lesson.phone(BINH));
    let win = |an: &mut Guest, binh: &mut Guest| {
        Table::start(an, binh, "tictactoe").play(&[4, 0]);
        binh.tab.confirm("leave");
    };
    win(&mut an, &mut binh);
    lesson.an_has(1.0);
    let first_id = an.id.clone();
    an.tab.go("/account");
    an.tab.confirm("sign_out");
    an.tab.wait_closed();

    lesson.next();
    let mut game = lesson.pick_an();
    game.sees("Lobby");
    lesson.desk.counts(2, 2);
    lose_to(&mut game, &holder(&lesson.computer, &lesson.room, AN), &mut binh);
    lesson.an_has(2.0);
    game.signal("TERM");
    game.finish();

    lesson.next();
    let mut an = lesson.phone(AN);
    assert_eq!(an.id, first_id);
    win(&mut an, &mut binh);
    lesson.an_has(3.0);
    let class = Desk::class(&lesson.laptop, &lesson.room).expect("it is there");
    assert_eq!((class.seats.len(), class.lessons.len()), (2, 3));
    assert!(class.seats.iter().all(|seat| class.lessons.iter().all(|it| class.attended(seat, it))));
}

#[test]
fn a_name_that_has_joined_goes_to_the_desk_and_the_pick_can_be_undone() {
    let mut lesson = Lesson::start();
    let mut an = lesson.phone(AN);
    lesson.desk.counts(1, 2);
    let game = lesson.pick_an();
    lesson.desk.tab.wait("Picked on a computer");
    assert!(!game.screen().contents().contains("Lobby"));
    lesson.desk.tab.press("Let back in");
    game.sees("Lobby");
    an.tab.wait("Another account now has your seat");

    lesson.desk.tab.tap(&format!("undo {}", holder(&lesson.computer, &lesson.room, AN)));
    game.sees("Another account now has your seat");
    an.tab.wait("id=\"players\"");
}

#[test]
fn a_terminal_that_is_turned_away_leaves_the_seat_where_it_was() {
    let mut lesson = Lesson::start();
    let an = lesson.phone(AN);
    lesson.desk.counts(1, 2);
    let _game = lesson.pick_an();
    lesson.desk.tab.tap("decide ");
    lesson.desk.tab.lacks("decide ");
    assert_eq!(holder(&lesson.laptop, &lesson.room, AN), an.id);
}

#[test]
fn a_terminal_needs_the_code_is_paused_with_the_class_and_cannot_reach_the_account() {
    let mut lesson = Lesson::start();
    let mut game = lesson.terminal();
    game.press("222222222222\r", "That isn't this lesson's code");
    assert!(!game.screen().contents().contains(AN));
    drop(game);
    let mut game = lesson.pick_an();
    game.sees("Lobby");
    lesson.desk.tab.tap("pause true");
    game.sees("Eyes up, please");
    lesson.desk.tab.tap("pause false");
    game.sees("Account");
    game.press("a", "You came in by picking");
    assert!(!game.screen().contents().contains("Change password"));
    until("the note has gone", || !game.screen().contents().contains("You came in by picking"));
    game.press("w", "You came in by picking");
}

#[test]
fn an_activity_starts_a_terminals_match_with_no_key() {
    let mut lesson = Lesson::start();
    let (game, mut binh) = (lesson.pick_an(), lesson.phone(BINH));
    game.sees("Lobby");
    lesson.desk.counts(2, 2);
    lesson.desk.tab.tap("run arena");
    game.sees("Resign");
    binh.tab.wait("data-cell=");
}

#[test]
fn a_pause_stops_the_clock_of_2048() {
    let mut lesson = Lesson::start();
    let mut game = lesson.pick_an();
    game.sees("Play alone");
    game.press("o", "2048: new game");
    game.press("n", "Size");
    game.press("\r", "2048 · ");
    let started = Instant::now();
    game.press("hjl", "0:01");
    lesson.desk.tab.tap("pause true");
    game.sees("Eyes up, please");
    let (paused, length) = (Instant::now(), Duration::from_secs(3));
    until("the pause has lasted", || paused.elapsed() > length);
    lesson.desk.tab.tap("pause false");
    game.sees(" 0:");
    let screen = game.screen().contents();
    let seconds =
        screen.split(" 0:").nth(1).and_then(|rest| rest[..2].parse::<u64>().ok()).expect("it is a time");
    assert!(seconds <= (started.elapsed() - length).as_secs(), "{screen}");
    game.sees(&format!(" 0:{:02}", seconds + 1));
}

#[test]
fn a_terminal_that_was_left_signed_in_leaves_with_its_lesson() {
    let mut lesson = Lesson::start();
    let game = lesson.pick_an();
    game.sees("Lobby");
    lesson.desk.counts(1, 2);
    lesson.desk.tab.confirm("end");
    game.sees("The lesson is over");
    game.sees("Pick my name");
    lesson.desk.tab.wait_gone("status online");
    lesson.desk.start_lesson();
    lesson.desk.counts(0, 2);
}
