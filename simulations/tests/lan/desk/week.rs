//! Two classes of 45 through three lessons each, with a new address for the laptop every day.
//!
//! In each class the first two students sit at terminals, and the last twelve share three phones. Each
//! lesson has one absent student, and matches of every kind. The teacher uses only her desk.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, open_workbook};
use parlor_simulations::lan::Pair;
use parlor_simulations::web::{Phone, Table};

use super::*;

const SIZE: usize = 45;
const TERMINALS: usize = 2;
const FIRST_SHARER: usize = 33;
const DAYS: usize = 3;
/// Each class's title, its room's name, and its students' family name.
const CLASSES: [[&str; 3]; 2] = [["10/3", "103", "Nguyễn"], ["11A", "11A", "Trần"]];

/// The day's absentee has a phone of their own.
fn is_absent(student: usize, day: usize) -> bool {
    student == 20 + day
}

fn roll(family: &str) -> Vec<String> {
    let given = ["An", "Bình", "Chi", "Dũng", "Giang", "Hòa", "Khánh", "Linh", "Thảo"];
    let middle = ["Văn", "Thị Phương", "Hoàng", "Minh", "Ngọc"];
    Vec::from_iter(given.iter().flat_map(|given| middle.map(|middle| format!("{family} {middle} {given}"))))
}

struct School {
    laptop: Machine,
    lab: Vec<Machine>,
    lan: Lan,
}

impl School {
    /// Gives the winner of each match.
    fn teach(&self, desk: &mut Desk, [_, name, family]: [&str; 3], day: usize) -> Vec<String> {
        let (room, roll, code) = (Desk::room(&self.laptop, name), roll(family), desk.start_lesson());
        // No cookie goes to a new address, so every phone comes as a stranger. Only the assets are cached.
        let mut stranger = Browser::on(self.lan.host(PHONES), desk.host.address);
        stranger.load(&desk.host.entrance);
        let entrance = desk.host.entrance.clone();
        desk.tab.wait(&format!("http://{}:", self.lan.host(LAPTOP).ip()));
        let scan = |student: usize| {
            let mut browser = stranger.clone();
            browser.tap_name(&entrance, &roll[student]).is(303, "");
            browser.get("/");
            let mut tab = browser.reconnect("/");
            tab.wait("id=\"players\"");
            Guest::new(browser, tab)
        };
        // Nobody sits where they sat the day before.
        let computer = |student: usize| &self.lab[(student + day) % TERMINALS];
        let mut games = Vec::from_iter((0..TERMINALS).map(|student| start(computer(student), &room)));
        let (mut own, mut shared) = thread::scope(|scope| {
            for (student, game) in games.iter_mut().enumerate() {
                let (room, code, name) = (&room, &code, &roll[student]);
                scope.spawn(move || {
                    ask_for_names(game, computer(student), room, code);
                    pick(game, code, student, name);
                    game.sees("Lobby");
                });
            }
            let own = at_once((TERMINALS..FIRST_SHARER).filter(|student| !is_absent(*student, day)), scan);
            let shared = at_once((FIRST_SHARER..SIZE).step_by(4), |owner| {
                Phone::shared(scan(owner), &entrance, &roll[owner + 1..owner + 4])
            });
            (own, shared)
        });
        desk.counts(SIZE - 1, SIZE);

        let (opponents, rest) = own.split_at_mut(TERMINALS);
        let mut winners = at_once(games.iter_mut().zip(opponents).enumerate(), |(student, (game, phone))| {
            lose_to(game, &holder(computer(student), &room, &roll[student]), phone);
            roll[student].clone()
        });
        winners.extend(at_once(
            rest.as_chunks_mut().0.iter_mut().take(8).enumerate(),
            |(pair, [one, other])| {
                Table::start(one, other, "tictactoe").play(&Pair::X_WINS);
                let is_one = one.tab.wait("class=\"result").contains("You win!");
                roll[2 * TERMINALS + 2 * pair + usize::from(!is_one)].clone()
            },
        ));
        winners.extend(at_once(&mut shared, |phone| phone.play(day)));
        let total = || Desk::points(&self.laptop, name).iter().map(|(_, points)| points).sum::<f64>();
        until("every result is in", || total() == ((day + 1) * winners.len()) as f64);

        desk.tab.confirm("end");
        desk.tab.offers("start");
        for game in &mut games {
            game.signal("TERM");
            game.finish();
        }
        drop((own, shared));
        winners
    }

    /// The gradebook must have each student's attendance and points at each lesson as they were played.
    fn check(&self, [title, name, family]: [&str; 3], winners: &[Vec<String>], from_desk: &[u8]) {
        let file = format!("{name}.xlsx");
        Desk::print(&self.laptop, name, &["gradebook", "--output", &file]);
        let mut workbook: Xlsx<_> = open_workbook(self.laptop.home().join(file)).expect("it opens");
        let [(_, sheet)] = &workbook.worksheets()[..] else { panic!("{title} has one sheet") };
        assert_eq!(sheet.height(), 1 + SIZE);
        let both = Xlsx::new(Cursor::new(from_desk)).expect("it opens").worksheets();
        assert_eq!(
            (both.len(), both.iter().filter(|(_, other)| other.rows().eq(sheet.rows())).count()),
            (2, 1)
        );
        let mut board = Vec::new();
        for ((student, name), row) in roll(family).into_iter().enumerate().zip(sheet.rows().skip(1)) {
            let came = |day: usize| f64::from(!is_absent(student, day));
            let won = |day: usize| winners[day].iter().filter(|winner| **winner == name).count() as f64;
            let [attended, total]: [f64; 2] = [(0..DAYS).map(came).sum(), (0..DAYS).map(won).sum()];
            let mut expected = vec![Data::Float(student as f64 + 1.0), Data::String(name.clone())];
            expected.extend(
                (0..DAYS).flat_map(|day| [came(day), won(day)]).chain([0.0, attended]).map(Data::Float),
            );
            assert_eq!(row[..expected.len()], expected);
            // The number of games comes between.
            assert_eq!(row[expected.len() + 1], Data::Float(total), "{name}");
            board.extend((total > 0.0).then_some((name, total)));
        }
        board.sort_by(|one, other| one.0.cmp(&other.0));
        assert_eq!(Desk::points(&self.laptop, name), board);
    }
}

#[test]
fn two_classes_of_forty_five_live_through_three_lessons() {
    let lan = Lan::new(LAB + TERMINALS);
    let lab = Vec::from_iter((0..TERMINALS).map(|computer| lan.host(LAB + computer).machine()));
    let school = School { laptop: lan.host(LAPTOP).machine(), lab, lan };
    let mut winners = [Vec::new(), Vec::new()];
    let mut gradebook = Vec::new();
    for day in 0..DAYS {
        school.lan.host(LAPTOP).change_ip();
        let mut desk = Desk::open(Some(school.lan.host(LAPTOP)), &school.laptop);
        for (place, class @ [title, _, family]) in CLASSES.into_iter().enumerate() {
            match (day, place) {
                (0, 0) => desk.begin(title),
                (0, _) => desk.add_class(title),
                _ => desk.turn_to(title),
            }
            if day == 0 {
                desk.enrol(&roll(family));
            }
            winners[place].push(school.teach(&mut desk, class, day));
        }
        gradebook = desk.gradebook();
        desk.tab.confirm("stop");
        assert_eq!(desk.host.process.exit(), Some(0));
    }
    CLASSES.into_iter().zip(&winners).for_each(|(class, winners)| school.check(class, winners, &gradebook));
}
