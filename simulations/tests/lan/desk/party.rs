//! A class of 45 plays a Kahoot sheet in teams, through a late arrival and a crash of the teacher's program.
//!
//! The first five students sit at terminals, of which three have Windows' firewall. The next 25 are on her
//! roll and her host, where four of them share a phone. The last 15 are guests of a second host.

use std::io::Cursor;
use std::ops::Range;

use calamine::{Reader, Xlsx};
use parlor_node::archive;
use parlor_simulations::browser::roll;
use parlor_simulations::web::{Phone, Tab, WebHost};
use serde_json::json;

use super::*;

const TERMINALS: Range<usize> = 0..5;
const OWN_PHONES: Range<usize> = 5..25;
const LATECOMER: usize = 25;
const SHARERS: Range<usize> = 26..30;
const NEXT_DOOR: Range<usize> = 30..45;
const SECOND_HOST: usize = LAB + TERMINALS.end;

const QUESTIONS: [&str; 4] =
    ["Sông nào chảy qua Huế?", "What is 7 × 8?", "Which is a metal?", "Largest planet?"];
/// The right choice of each question is its number.
const KAHOOT: &str = ",Quiz template\n\n\
    ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
    Answer 3 - max 75 characters,Answer 4 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n\
    1,Sông nào chảy qua Huế?,Hương,Hồng,Hàn,Đà,240,1\n\
    2,What is 7 × 8?,54,56,58,64,240,2\n\
    3,Which is a metal?,Neon,Argon,Zinc,Carbon,240,3\n\
    4,Largest planet?,Mars,Venus,Earth,Jupiter,240,4\n";

/// `None` if they give no answer. Rounds count from 1.
fn is_right(student: usize, round: usize) -> Option<bool> {
    let answerer = if SHARERS.contains(&student) { SHARERS.start } else { student };
    (student != LATECOMER || round > 1).then_some(answerer % 7 != round)
}

/// From 0.
fn choice(student: usize, round: usize) -> usize {
    if is_right(student, round) == Some(true) { round - 1 } else { round % 4 }
}

/// A page that answers for that student, and for any who share it.
struct Screen {
    student: usize,
    browser: Browser,
    tab: Tab,
}

impl Screen {
    fn of(student: usize, Guest { browser, tab, .. }: Guest) -> Screen {
        Screen { student, browser, tab }
    }

    /// A student who taps their name while the party is on, and so never sees the lobby.
    fn late(student: usize, mut browser: Browser, entrance: &str, name: &str) -> Screen {
        browser.tap_name(entrance, name).is(303, "");
        let mut tab = browser.open("/");
        tab.wait_at("/party");
        Screen { student, browser, tab }
    }

    fn answer(&mut self, round: usize) {
        self.tab.wait(&format!("id=\"asking-{round}\""));
        self.tab.tap(&format!("pick round {round} choice {}", choice(self.student, round)));
    }
}

fn answer_at_terminals(games: &mut [Terminal], round: usize) {
    at_once(games.iter_mut().enumerate(), |(student, game)| {
        game.sees(QUESTIONS[round - 1]);
        game.type_in(&(choice(student, round) + 1).to_string());
    });
}

/// The text of a page's podium, its runners-up and its teams.
fn podium(tab: &mut Tab) -> String {
    let (_, from) = tab.wait("id=\"podium\"").split_once("id=\"podium\"").expect("it has just been seen");
    let (tables, _) = from.split_once("</section>").expect("the runners-up follow");
    Vec::from_iter(tables.split('<').filter_map(|piece| Some(piece.split_once('>')?.1))).concat()
}

fn check_report(file: Vec<u8>, names: &[String]) {
    let answers =
        Xlsx::new(Cursor::new(file)).expect("it opens").worksheet_range("Answers").expect("it is there");
    for (student, name) in names.iter().enumerate() {
        let row = answers.rows().find(|row| row[1] == *name.as_str()).expect("everyone has a row");
        let marks = row[5..].iter().map(|cell| match cell.to_string().chars().next() {
            Some('✓') => Some(true),
            Some('✗') => Some(false),
            _ => None,
        });
        assert!(marks.eq((1..=QUESTIONS.len()).map(|round| is_right(student, round))), "{row:?}");
    }
}

#[test]
fn forty_five_play_a_kahoot_sheet_and_every_machine_has_the_same_podium() {
    let (lan, names) = (Lan::new(SECOND_HOST + 1), roll());
    (LAB..LAB + 3).for_each(|computer| lan.host(computer).firewall_like_windows());
    let laptop = lan.host(LAPTOP).machine();
    let mut desk = Desk::open(Some(lan.host(LAPTOP)), &laptop);
    desk.begin("10/3");
    desk.enrol(&names[..NEXT_DOOR.start]);
    let (code, room) = (desk.start_lesson(), Desk::room(&laptop, "103"));
    let entrance = desk.host.entrance.clone();
    let phone_at = |host: &WebHost| Browser::on(lan.host(PHONES), host.address);

    let lab = Vec::from_iter(TERMINALS.map(|student| lan.host(LAB + student).machine()));
    let mut games = Vec::from_iter(lab.iter().map(|computer| start(computer, &room)));
    at_once(games.iter_mut().enumerate(), |(student, game)| {
        ask_for_names(game, &lab[student], &room, &code);
        pick(game, &code, student, &names[student]);
        game.sees("Lobby");
    });
    let scan = |desk: &Desk, student: usize| desk.student_in(phone_at(&desk.host), &names[student]);
    let mut hers = Vec::from_iter(OWN_PHONES.map(|student| Screen::of(student, scan(&desk, student))));
    let Phone { browser, tab, .. } =
        Phone::shared(scan(&desk, SHARERS.start), &entrance, &names[SHARERS.start + 1..SHARERS.end]);
    hers.push(Screen { student: SHARERS.start, browser, tab });
    let mut next_door = lan.host(SECOND_HOST).machine();
    next_door.set_secret(&room.class_code().expect("she has it").to_string());
    let second = WebHost::start_on(lan.host(SECOND_HOST), &next_door, &["--room", "103"]);
    until("the second host has the class", || Desk::class(&next_door, &room).is_some());
    let mut theirs = Vec::from_iter(
        NEXT_DOOR.map(|student| Screen::of(student, second.guest_in(phone_at(&second), &names[student]))),
    );
    desk.tab.wait(&format!("Waiting {}", NEXT_DOOR.len()));
    desk.tab.tap("admit_all");
    desk.counts(44, 45);

    desk.drop_file("Ôn tập.csv", KAHOOT);
    desk.tab.tap("play");
    desk.tab.wait_until("all who are in", |view| view.matches("id=\"e-").count() == 44);
    desk.tab.tap("choose teams 4");
    desk.tab.tap("choose waits true");
    desk.tab.tap("start");
    for round in 1..=QUESTIONS.len() {
        theirs.iter_mut().for_each(|screen| screen.answer(round));
        if round == 2 {
            hers.push(Screen::late(LATECOMER, phone_at(&desk.host), &entrance, &names[LATECOMER]));
        } else if round == 3 {
            desk.tab.wait("15 of 45 have answered");
            drop(desk);
            desk = Desk::open(Some(lan.host(LAPTOP)), &laptop);
            desk.tab.act(json!({"go": "/party"}));
            hers.iter_mut().for_each(|screen| screen.tab = screen.browser.reconnect("/party"));
        }
        hers.iter_mut().for_each(|screen| screen.answer(round));
        answer_at_terminals(&mut games, round);
        desk.tab.tap(&format!("next {round} results"));
    }

    let shown = podium(&mut desk.tab);
    hers.iter_mut().chain(&mut theirs).for_each(|screen| assert_eq!(podium(&mut screen.tab), shown));
    let table_at = |machine: &Machine| {
        let replica = archive::read(machine.data(), Some(&room)).ok()?;
        replica.party_table(replica.parties().first()?.id())
    };
    let table = table_at(&laptop).expect("she has it");
    assert_eq!((table.is_over, table.rows.len(), table.teams.len()), (true, 45, 4));
    assert!(shown.contains(&table.rows[0].points.to_string()), "{shown}");
    let row_of =
        |student: usize| table.rows.iter().find(|row| row.name == names[student]).expect("they played");
    let owner = row_of(SHARERS.start);
    assert!(SHARERS.map(row_of).all(|row| (row.team, row.points) == (owner.team, owner.points)));
    for (student, game) in games.iter().enumerate() {
        game.sees("See my answers");
        game.sees(&format!("Place {} of 45", row_of(student).rank));
    }
    for machine in lab.iter().chain([&next_door]) {
        until("it has the same table", || table_at(machine).as_ref() == Some(&table));
    }
    let party = table.id.to_string();
    check_report(
        desk.browser.download("/sheet", &[("contents", "report"), ("party", &party)]).is(200, "").body,
        &names,
    );
}
