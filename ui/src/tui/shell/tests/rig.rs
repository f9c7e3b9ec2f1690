//! The app on made-up time, in a lobby of engines that pass messages in memory.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use parlor_node::app::Surroundings;
use parlor_node::{Config, Folder, Node, Password, Room, RunningNode, Session};
use parlor_protocol::engine::io::{self, Job, Now, Send, Write};
use parlor_protocol::engine::{self, Command, Engine, Event, MatchView, Stage};
use parlor_protocol::games::{Action, Setup};
use parlor_protocol::replica::ClassAct;
use parlor_protocol::testing::{charter, key, profile};
use parlor_protocol::{Name, NodeId, PlayerId};
use rand::SeedableRng;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::settings::{Settings, ThemeName};
use crate::text::{Columns, Lang};
use crate::tui::context::Context;
use crate::tui::draw::Depth;
use crate::tui::shell::app::App;
use crate::tui::shell::guard::Guard;

pub(super) const PASSWORD: &str = "Mật-khẩu-1";
pub(super) const ME: usize = 0;
pub(super) const LONG: usize = 1;
pub(super) const MAI: usize = 2;
pub(super) const ROBO: usize = 3;
const NAMES: [&str; 4] = ["Thư", "Long2005", "Mai", "Robo"];
pub(super) const WALL: u32 = 1_800_000_000;

pub(super) fn player(who: usize) -> PlayerId {
    key(who as u64).player()
}

/// The session has another key than the one that we play under.
fn as_ourselves(command: Command) -> Command {
    match command {
        Command::Class(_, act) => Command::Class(key(ME as u64), act),
        other => other,
    }
}

fn offline_config(dir: &tempfile::TempDir) -> Config {
    let mut config = Config::new(Folder::lock(dir.path()).unwrap());
    config.offline = true;
    config
}

/// An account's key, and its file's place and bytes. Its profile stays out of the rigs' replicas,
/// where Thư is a test key's name, so that every picture comes out the same.
static ACCOUNT: LazyLock<(PlayerId, PathBuf, Vec<u8>)> = LazyLock::new(|| {
    let dir = tempfile::tempdir().unwrap();
    let session = Session::register(
        &Node::start(offline_config(&dir)).unwrap(),
        Name::new(NAMES[ME]).unwrap(),
        false,
        &Password::new(PASSWORD),
    );
    let player = session.unwrap().account().player;
    let file = PathBuf::from(format!("accounts/{player:.32}/key"));
    (player, file.clone(), std::fs::read(dir.path().join(file)).unwrap())
});

pub(super) struct Rig {
    pub(super) app: App,
    engines: Vec<Engine>,
    /// What each of the other players has heard.
    pub(super) heard: Vec<Vec<Event>>,
    /// A node whose cable is out.
    pub(super) unplugged: Option<usize>,
    /// The seconds by which the others' wall clocks are ahead of ours.
    pub(super) skew: u32,
    started: Instant,
    woken: crossbeam_channel::Receiver<()>,
    commands: crossbeam_channel::Receiver<Command>,
    config: Config,
    node: Option<RunningNode>,
    pub(super) dir: tempfile::TempDir,
}

impl Rig {
    /// At the home screen, with nobody else about.
    pub(super) fn new() -> Rig {
        Rig::speaking(Lang::En)
    }

    pub(super) fn speaking(lang: Lang) -> Rig {
        Rig::in_room(lang, None)
    }

    /// In the lobby of a class that we have founded, with the three others.
    pub(super) fn in_class() -> Rig {
        Rig::in_class_speaking(Lang::En)
    }

    pub(super) fn in_class_speaking(lang: Lang) -> Rig {
        let name = Name::new("10A").unwrap();
        let charter = charter(&key(0), WALL);
        let code = parlor_storage::accounts::class_code(&name, charter.id());
        let mut rig = Rig::in_room(lang, Some(Room::of_class(name, &code)));
        for who in 0..NAMES.len() {
            rig.command(who, Command::Publish(vec![charter.clone()]));
        }
        rig.sign_in();
        rig.gather();
        rig
    }

    fn in_room(lang: Lang, room: Option<Room>) -> Rig {
        let dir = tempfile::tempdir().unwrap();
        let file = dir.path().join(&ACCOUNT.1);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, &ACCOUNT.2).unwrap();
        let venue = Room::venue(room.as_ref());
        let mut config = offline_config(&dir);
        config.room = room;
        let node = Node::start(config.clone()).unwrap();
        let (waker, woken) = crossbeam_channel::bounded(1);
        let around = Surroundings::new(Arc::new(move || _ = waker.try_send(())));
        let mut cx =
            Context::new(lang, &node, &config, Settings { animations: false, ..Settings::default() }, around);
        let (sender, commands) = crossbeam_channel::unbounded();
        cx.app.connect(move |command| drop(sender.send(command)));
        cx.surroundings.random = SeedableRng::seed_from_u64(1);
        cx.hosting.http = Some(([127, 0, 0, 1], 0).into());
        cx.surroundings.patience = Duration::from_secs(90);
        cx.surroundings.zone = jiff::tz::TimeZone::UTC;
        cx.surroundings.wall_clock = || WALL;
        // The screens are told of a network, which the engines below stand in for.
        cx.node_state.offline = false;
        cx.is_loaded = true;
        cx.node_state.addresses = vec![([192, 168, 1, 20], parlor_node::DEFAULT_PORT).into()];
        let engine = |who| {
            Engine::new(engine::Config {
                venue: venue.clone(),
                ..engine::Config::new(NodeId([who; 32]), [who; 32])
            })
        };
        let (started, engines) = (cx.now, (0..NAMES.len() as u8).map(engine).collect());
        let app = App::new(cx, Depth::None, ThemeName::Dark);
        let mut rig = Rig {
            app,
            engines,
            heard: vec![Vec::new(); NAMES.len()],
            unplugged: None,
            skew: 0,
            started,
            woken,
            commands,
            config,
            node: Some(node),
            dir,
        };
        for who in 0..NAMES.len() {
            rig.feed(who, io::Input::Attach(io::ClientId(0)));
            rig.feed(who, io::Input::LoadDone);
        }
        rig
    }

    /// In a lobby with the three others.
    pub(super) fn in_lobby() -> Rig {
        Rig::in_lobby_speaking(Lang::En)
    }

    pub(super) fn in_lobby_speaking(lang: Lang) -> Rig {
        let mut rig = Rig::speaking(lang);
        rig.sign_in();
        rig.gather();
        rig
    }

    pub(super) fn sign_in(&mut self) {
        let cx = &mut self.app.cx;
        cx.session = Some(Session::unlock(&cx.node, ACCOUNT.0, &Password::new(PASSWORD)).unwrap());
        cx.send(Command::SignIn(key(0), profile(&key(0), NAMES[ME], false)));
        cx.app.forget_screens();
        cx.restart();
        self.feed(ME, io::Input::Tick);
    }

    /// Moves to a new node, as entering or leaving a private room does.
    pub(super) fn change_room(&mut self) {
        self.node = None;
        let node = self.node.insert(Node::start(self.config.clone()).unwrap());
        self.app.cx.move_to(node, &self.config);
        self.app.update();
    }

    pub(super) fn gather(&mut self) {
        // We connect last, so that the others take the greeting that says who we are.
        for who in (0..NAMES.len()).rev() {
            for other in (0..NAMES.len()).filter(|other| *other != who) {
                self.feed(who, io::Input::Connected(NodeId([other as u8; 32]), io::Path::Direct));
            }
        }
        for who in [LONG, MAI, ROBO] {
            let key = key(who as u64);
            self.command(who, Command::SignIn(key.clone(), profile(&key, NAMES[who], who == ROBO)));
        }
        self.app.cx.node_state.peers = NAMES.len() - 1;
        self.wait(1_000);
    }

    pub(super) fn command(&mut self, who: usize, command: Command) {
        self.feed(who, io::Input::Command(io::ClientId(0), command));
    }

    fn feed(&mut self, who: usize, input: io::Input) {
        let steady = self.app.cx.now - self.started;
        let wall = WALL + steady.as_secs() as u32;
        let mut queue = VecDeque::from([(who, input)]);
        while let Some((who, input)) = queue.pop_front() {
            let now = Now { steady, wall: if who == ME { wall } else { wall + self.skew } };
            let (effects, from) = (self.engines[who].handle(now, input), NodeId([who as u8; 32]));
            let reached =
                (0..NAMES.len()).filter(|to| *to != who && ![Some(who), Some(*to)].contains(&self.unplugged));
            for send in effects.sends {
                queue.extend(reached.clone().filter_map(|to| match send.clone() {
                    Send::Direct(node, bytes) if usize::from(node.0[0]) == to => {
                        Some((to, io::Input::Message(from, bytes)))
                    }
                    Send::Gossip(bytes) => Some((to, io::Input::Gossip { from, ticket: 0, bytes })),
                    Send::Confirm(node) if usize::from(node.0[0]) == to => {
                        Some((who, io::Input::Confirmed(node)))
                    }
                    _ => None,
                }));
                if let Send::Reach(node, _) = send
                    && self.unplugged.is_none()
                {
                    queue.extend([
                        (who, io::Input::Connected(node, io::Path::Direct)),
                        (node.0[0].into(), io::Input::Connected(from, io::Path::Direct)),
                    ]);
                }
            }
            queue.extend(effects.jobs.into_iter().map(|job| match job {
                Job::Check(check) => (who, check.run()),
                Job::Fetch(fetch) => (who, fetch.run(|_| None)),
            }));
            if who != ME {
                self.heard[who].extend(effects.events.into_iter().map(|(_, event)| event));
                continue;
            }
            for write in effects.writes {
                if let Write::Put(record) = write {
                    self.app.cx.node.publish(vec![record]);
                }
            }
            for event in effects.events.into_iter().map(|(_, event)| event) {
                self.app.hear(parlor_node::Event::Engine(event));
            }
            self.app.update();
            queue.extend(
                self.commands
                    .try_iter()
                    .map(|command| (ME, io::Input::Command(io::ClientId(0), as_ourselves(command)))),
            );
        }
    }

    pub(super) fn wait(&mut self, millis: u64) {
        for _ in 0..millis.div_ceil(250) {
            self.app.cx.now += Duration::from_millis(millis.min(250));
            for who in 0..NAMES.len() {
                self.feed(who, io::Input::Tick);
            }
        }
    }

    /// Waits for work on another thread to end.
    pub(super) fn finish_task(&mut self) {
        self.woken.recv_timeout(Duration::from_secs(90)).unwrap();
        self.feed(ME, io::Input::Tick);
    }

    /// Waits for such work until those words show.
    pub(super) fn finish_until(&mut self, words: &str) {
        while !self.screen().contains(words) {
            self.finish_task();
        }
    }

    /// Events that arrive at once, from a player who has taken in the screen. The clocks move less than
    /// that would take, so the guard is made to forget.
    pub(super) fn send(&mut self, events: Vec<Input>) {
        self.app.guard = Guard::default();
        self.app.see_keys(true);
        self.send_after(40, events);
    }

    /// Events that arrive so long after the last, whatever has happened meanwhile.
    pub(super) fn send_after(&mut self, millis: u64, events: Vec<Input>) {
        self.app.cx.now += Duration::from_millis(millis);
        self.app.update();
        self.app.input(events, self.app.cx.now);
        self.feed(ME, io::Input::Tick);
    }

    /// Presses keys one by one. See [`keys`].
    pub(super) fn press(&mut self, text: &str) {
        for key in keys(text) {
            self.send(vec![key]);
        }
    }

    /// Clicks where those words are on the screen.
    pub(super) fn click(&mut self, words: &str) {
        let click = self.click_on(words);
        self.send(vec![click]);
    }

    pub(super) fn click_on(&mut self, words: &str) -> Input {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(words)?].columns() as u16, row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"));
        let kind = MouseEventKind::Down(MouseButton::Left);
        Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    }

    pub(super) fn frame(&mut self, width: u16, height: u16) -> (Buffer, Option<Duration>) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = self.app.draw(&mut buffer);
        (buffer, drawn.redraw_in)
    }

    /// The screen at 80×24, as text.
    pub(super) fn screen(&mut self) -> String {
        let buffer = self.frame(80, 24).0;
        let line = |row: &[ratatui::buffer::Cell]| {
            let wide_before = |at: usize| at > 0 && row[at - 1].symbol().columns() > 1;
            let line: String =
                (0..row.len()).filter(|at| !wide_before(*at)).map(|at| row[at].symbol()).collect();
            line.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(80).map(line).collect()
    }

    #[track_caller]
    pub(super) fn sees(&mut self, words: &str) {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, words: &str) {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} in\n{screen}");
    }

    /// Does something in the class.
    pub(super) fn in_class_as(&mut self, who: usize, act: ClassAct) {
        self.command(who, Command::Class(key(who as u64), act));
        self.wait(500);
    }

    pub(super) fn view(&self) -> MatchView {
        self.app.cx.view().own_match().unwrap().state.clone()
    }

    pub(super) fn accept_as(&mut self, who: usize) {
        let invite = self.heard[who]
            .iter()
            .rev()
            .find_map(|event| if let Event::Invited(invite) = event { Some(invite.id) } else { None });
        self.command(who, Command::Accept(invite.unwrap()));
    }

    /// Has Long challenge us, and accepts.
    pub(super) fn start_match(&mut self, setup: Setup) {
        // Matches of the same second would be listed in the order of their hashes.
        self.wait(1_000);
        self.command(LONG, Command::Challenge(player(ME), setup));
        self.press("^");
    }

    /// Has two players make these moves, whichever of them starts.
    pub(super) fn play(&mut self, players: [usize; 2], cells: &[usize]) {
        for cell in cells {
            let transcript = self.engines[players[0]].transcript(io::ClientId(0)).unwrap();
            let mover = transcript.terms().side(transcript.turn()).player;
            self.command(
                players[usize::from(player(players[0]) != mover)],
                Command::Act(Action::Mark(*cell)),
            );
        }
    }

    /// Has two others start a match, in which the second is cut off, and the first stops waiting.
    pub(super) fn leave_unfinished(&mut self, [one, other]: [usize; 2]) {
        self.command(one, Command::Challenge(player(other), Setup::TicTacToe));
        self.accept_as(other);
        self.play([one, other], &[0, 4]);
        self.unplugged = Some(other);
        self.wait(10_000);
        self.command(one, Command::Resign);
        self.wait(3_000);
    }

    pub(super) fn wait_for(&mut self, stage: Stage) {
        let waited = (0..200).take_while(|_| {
            self.wait(250);
            self.view().stage != stage
        });
        assert!(waited.count() < 200, "no {stage:?}");
    }
}

/// Keys from text: arrows for arrows, `⏎` Enter, `⎋` Esc, `⇥` Tab, `⌫` Backspace, `^` Ctrl+Y.
pub(super) fn keys(text: &str) -> Vec<Input> {
    let key = |c| match c {
        '←' => KeyCode::Left.into(),
        '→' => KeyCode::Right.into(),
        '↑' => KeyCode::Up.into(),
        '↓' => KeyCode::Down.into(),
        '⏎' => KeyCode::Enter.into(),
        '⎋' => KeyCode::Esc.into(),
        '⇥' => KeyCode::Tab.into(),
        '⌫' => KeyCode::Backspace.into(),
        '^' => KeyEvent::new(KeyCode::Char('y'), KeyModifiers::CONTROL),
        c => KeyEvent::from(KeyCode::Char(c)),
    };
    text.chars().map(key).map(Input::Key).collect()
}
