//! A class that played a party of questions yesterday, for the tests of what is made of it afterwards.

use parlor_node::client::Client;
use parlor_node::{Config, Folder, Node, Password, Room, Session, wall_clock};
use parlor_protocol::engine::Command;
use parlor_protocol::games::party::{Kind, Reply, Task};
use parlor_protocol::replica::ClassAct;
use parlor_protocol::testing::{PlayedParty, choice_task, key, profile, typed_task};
use parlor_protocol::{Name, RealName, SecretKey};

use super::{Class, Machine, PASSWORD};

const DAY: u32 = 24 * 60 * 60;

/// Twelve questions. The first is typed, and the last is markup. Students are numbered from 1 in the order of the
/// roll, and answer in that order. The last is absent.
///
/// Student 1 gets all right. Any other student `n` misses the questions whose numbers `n` divides into, and
/// those past the tenth miss the first.
#[derive(Clone, Debug)]
pub struct Quiz {
    /// The party's.
    pub id: String,
}

impl Quiz {
    pub const TITLE: &str = "Ôn tập chương 1";

    /// Founds the class with that roll on that machine, and stores its party there.
    #[track_caller]
    pub fn held(laptop: &mut Machine, roll: &[String]) -> Quiz {
        let class = Class::found(laptop);
        let mut config = Config::new(Folder::lock(laptop.data()).expect("no node is running"));
        config.offline = true;
        config.room =
            Some(Room::new(Name::new(Class::ROOM[1]).expect("a name"), &Password::new(&class.code)));
        let node = Node::start(config).expect("it starts");
        let mut teacher =
            Session::unlock_by_name(&node, "Teacher", &Password::new(PASSWORD)).expect("it unlocks");
        let students = 1..=roll.len() as u64;
        node.publish(students.clone().map(|who| profile(&key(who), &format!("P{who}"), false)).collect());
        let seats =
            students.zip(roll).map(|(who, name)| (key(who).player(), RealName::new(name).expect("a name")));
        let enrol = teacher.class_command(ClassAct::Enrol(seats.collect())).expect("she organises the class");
        let Command::Class(teachers_key, _) = &enrol else { panic!("it is a command of the class") };
        let party = play(teachers_key, roll.len() as u64 - 1);
        Client::new(&node).send(enrol);
        node.publish(party.records());
        node.status().expect("all is stored");
        Quiz { id: party.id().to_string() }
    }

    /// That of its report.
    pub fn path(&self) -> String {
        format!("/parties/{}", self.id)
    }
}

/// Its task, a right reply and a wrong one.
fn question(number: u64) -> (Task, [Reply; 2]) {
    let chosen = [Reply::Choice(0), Reply::Choice(1)];
    match number {
        1 => (
            typed_task("Thủ đô của Việt Nam là thành phố nào?", "Hà Nội"),
            ["hà nội", "Huế"].map(|it| Reply::Text(it.into())),
        ),
        12 => (choice_task("Which is <b>bold</b>?", &["<b>", "=1+1", "<i>", "<u>"], 0), chosen),
        _ => {
            let choices = [7 * number, 7 + number, 8 * number, 70 + number].map(|it| it.to_string());
            (
                choice_task(&format!("What is 7 × {number}?"), &choices.each_ref().map(String::as_str), 0),
                chosen,
            )
        }
    }
}

fn play(teacher: &SecretKey, players: u64) -> PlayedParty {
    let mut party =
        PlayedParty::new(teacher, Kind::Questions, wall_clock() - DAY, 1..=players).titled(Quiz::TITLE);
    for number in 1..=12 {
        let (task, replies) = question(number);
        let misses = |who: u64| who > 1 && (number.is_multiple_of(who) || (who > 10 && number == 1));
        party = party.round(task, (1..=players).map(|who| (who, replies[usize::from(misses(who))].clone())));
    }
    party.ended()
}
