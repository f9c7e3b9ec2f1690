//! A teacher at her desk under `parlor teach`, and the phones of those who tap their names.

use std::process::Command;
use std::sync::Arc;

use parlor_node::{Room, archive, rooms};
use parlor_protocol::replica::Class;
use serde_json::Value;

use super::browser::Browser;
use super::host::{Guest, WebHost};
use super::markup::{after, control, marked};
use super::tab::Tab;
use crate::lan::{Host, Machine, Pair, Process};

/// `parlor teach`, and its page in the teacher's browser.
#[derive(Debug)]
pub struct Desk {
    /// Its entrance is that of the last lesson to start.
    pub host: WebHost,
    /// Hers.
    pub browser: Browser,
    /// The desk's page.
    pub tab: Tab,
}

/// What the teacher does.
impl Desk {
    /// Starts it on that computer of a sealed LAN, or else on a [`Machine::local`].
    #[track_caller]
    pub fn open(computer: Option<&Host>, laptop: &Machine) -> Desk {
        let host = WebHost::teach(computer, laptop);
        let mut browser = host.browser();
        let tab = browser.open(&host.secret_path);
        Desk { host, browser, tab }
    }

    /// Fills in the first run's form, as Cô Lan.
    #[track_caller]
    pub fn begin(&mut self, class: &str) {
        self.tab.fill("begin", &[("name", "Cô Lan"), ("class", class)]);
        self.follow();
    }

    /// Founds one more class, while no student is in.
    #[track_caller]
    pub fn add_class(&mut self, class: &str) {
        self.tab.tap("adding true");
        self.tab.fill("add $", &[("class", class)]);
        self.follow();
    }

    /// Clicks a class's tab, while no student is in.
    #[track_caller]
    pub fn turn_to(&mut self, class: &str) {
        self.tab.press(class);
        self.follow();
    }

    /// Waits until the page has gone on to another class.
    #[track_caller]
    pub fn follow(&mut self) {
        self.tab.wait_closed();
        self.tab = self.browser.reconnect(&self.host.secret_path);
        self.tab.offers("pause ");
    }

    /// Posts a class list or questions, as the script does with a paste.
    #[track_caller]
    pub fn drop_in(&mut self, list: &str) {
        self.drop_file("", list);
    }

    /// The same with a file of that name.
    #[track_caller]
    pub fn drop_file(&mut self, name: &str, list: &str) {
        let path = after(self.tab.wait("data-upload=\""), "data-upload=\"")[0];
        let path = format!("{path}&name={}", name.replace(' ', "+"));
        let request = self.browser.form(&path, &[]).without("Content-Type").with_body(list.to_owned());
        self.browser.send(request).is(204, "");
    }

    /// Pastes a column of names, and saves it.
    #[track_caller]
    pub fn enrol(&mut self, names: &[impl AsRef<str>]) {
        self.drop_in(&Vec::from_iter(names.iter().map(AsRef::as_ref)).join("\n"));
        self.tab.wait(&format!("Names read: {}.", names.len()));
        self.tab.tap("save");
        self.tab.lacks("save");
    }

    /// Starts a lesson, and gives its code.
    #[track_caller]
    pub fn start_lesson(&mut self) -> String {
        self.tab.tap("start");
        self.tab.lacks("start");
        let (_, rest) =
            self.tab.wait("Join code: ").split_once("Join code: ").expect("it has just been seen");
        let mut texts = rest.split('>').filter_map(|piece| piece.split('<').next());
        let spaced = texts.find(|text| !text.is_empty()).expect("the code follows its label");
        let code = String::from_iter(spaced.chars().filter(char::is_ascii_alphanumeric));
        self.host.entrance = format!("/?code={code}");
        code
    }

    /// Clicks *Gradebook*, and gives the file.
    #[track_caller]
    pub fn gradebook(&mut self) -> Vec<u8> {
        let query = after(self.tab.wait("href=\"/sheet?"), "href=\"/sheet?")[0].replace("&amp;", "&");
        self.browser.get(&format!("/sheet?{query}")).is(200, "").body
    }

    /// Waits until so many of so many have joined the lesson.
    #[track_caller]
    pub fn counts(&mut self, joined: usize, seats: usize) {
        self.tab.wait(&format!(">{joined} of {seats} are in"));
    }

    /// A student who scans the lesson's code in that browser and taps their name, and is then in the lobby.
    #[track_caller]
    pub fn student_in(&self, mut browser: Browser, name: &str) -> Guest {
        let lobby = browser.tap_name(&self.host.entrance, name).is(303, "").header("location").to_owned();
        let mut tab = browser.open(&lobby);
        tab.wait("id=\"players\"");
        Guest::new(browser, tab)
    }

    /// The same in a new browser on the host's own machine.
    #[track_caller]
    pub fn student(&self, name: &str) -> Guest {
        self.student_in(self.host.browser(), name)
    }
}

/// What the teacher's laptop has on its disk. A class is named by the letters and digits of its title.
impl Desk {
    /// The room of a class.
    #[track_caller]
    pub fn room(laptop: &Machine, name: &str) -> Room {
        let rooms = rooms::remembered(laptop.data()).expect("the rooms can be read").rooms;
        rooms.into_iter().find(|room| room.name().to_string() == name).expect("she has that class")
    }

    /// `parlor` on any machine, in that room.
    pub fn command(machine: &Machine, room: &Room, arguments: &[&str]) -> Command {
        let mut command = machine.command(&[arguments, &["--room", &room.name().to_string()]].concat());
        command.envs(room.class_code().map(|code| ("PARLOR_ROOM_SECRET", code.to_string())));
        command
    }

    /// What a subcommand prints in a class.
    #[track_caller]
    pub fn print(laptop: &Machine, name: &str, arguments: &[&str]) -> String {
        Process::start(Desk::command(laptop, &Desk::room(laptop, name), arguments)).finish().ok()
    }

    /// The class of a room, if that machine has it.
    pub fn class(machine: &Machine, room: &Room) -> Option<Arc<Class>> {
        archive::read(machine.data(), Some(room)).ok()?.class().cloned()
    }

    /// The name and the points of everyone on a class's board who has any, in the order of their names.
    #[track_caller]
    pub fn points(laptop: &Machine, name: &str) -> Vec<(String, f64)> {
        let board = Desk::print(laptop, name, &["leaderboard", "--top=0", "--format=json"]);
        let rows: Vec<Value> = serde_json::from_str(&board).expect("a board is a JSON array");
        let read = |row: &Value| Some((row["name"].as_str()?.to_owned(), row["points"].as_f64()?));
        let mut points = Vec::from_iter(rows.iter().filter_map(read).filter(|(_, points)| *points > 0.0));
        points.sort_by(|one, other| one.0.cmp(&other.0));
        points
    }
}

/// A browser that several students share.
#[derive(Debug)]
pub struct Phone {
    /// It holds all their passes.
    pub browser: Browser,
    /// It shows the page of whoever has the phone.
    pub tab: Tab,
    /// Their players' ids, the owner's first.
    pub ids: Vec<String>,
}

impl Phone {
    /// Has classmates tap their names on the owner's phone. The last of them then has it.
    #[track_caller]
    pub fn shared(owner: Guest, entrance: &str, classmates: &[impl AsRef<str>]) -> Phone {
        let Guest { mut browser, mut tab, id } = owner;
        let mut ids = vec![id];
        for name in classmates {
            drop(tab);
            let answer = browser.tap_name(&entrance.replacen('/', "/share", 1), name.as_ref()).is(303, "");
            tab = browser.open(answer.header("location"));
            tab.wait("id=\"players\"");
            let guest = Guest::new(browser, tab);
            (browser, tab) = (guest.browser, guest.tab);
            ids.push(guest.id);
        }
        Phone { browser, tab, ids }
    }

    /// Whether a view is that of the student of that name.
    pub fn is_with(view: &str, name: &str) -> bool {
        view.contains(&format!("aria-label=\"Account: {name}\""))
    }

    /// Taps the sharer at that place, who has that name.
    #[track_caller]
    pub fn pass_to(&mut self, sharer: usize, name: &str) {
        self.tab.tap(&format!("pass {}", self.ids[sharer]));
        self.tab.wait_until(name, |view| Phone::is_with(view, name));
    }

    /// Whoever has it challenges that sharer at tic-tac-toe. Gives the name of the first to move, who wins.
    #[track_caller]
    pub fn play(&mut self, sharer: usize) -> String {
        self.tab.challenge(&self.ids[sharer], "tictactoe");
        let first = after(self.tab.wait("data-turn="), "aria-label=\"Account: ")[0].to_owned();
        for (turn, cell) in Pair::X_WINS.into_iter().enumerate() {
            let is_due =
                |view: &str| view.contains("data-turn=") && Phone::is_with(view, &first) == (turn % 2 == 0);
            self.tab.wait_until("the phone with the one to move", is_due);
            self.tab.play(cell);
        }
        let last = marked(Pair::X_WINS[Pair::X_WINS.len() - 1]);
        self.tab.wait_until("the result", |view| view.contains(&last) && control(view, "sequel").is_some());
        first
    }
}
