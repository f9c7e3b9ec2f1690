//! A live page: its socket, and the view that the host's patches add up to.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlor_protocol::games::Game;
use serde_json::{Value, json};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

use super::markup::{Control, after, button, control, marked};
use super::wire::Wire;
use crate::lan::DEADLINE;

/// A page's end of its socket.
pub type Socket = WebSocket<Wire>;

pub(super) fn socket_on(wire: Wire, already_read: Vec<u8>) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
    WebSocket::from_partially_read(wire, already_read, Role::Client, Some(config))
}

/// What the test and the reading thread share.
#[derive(Debug)]
struct Voice {
    socket: Mutex<Socket>,
    is_frozen: AtomicBool,
}

impl Voice {
    /// A socket that has closed shows when it is read.
    fn say(&self, message: Message) {
        drop(self.socket.lock().unwrap_or_else(PoisonError::into_inner).send(message));
    }
}

/// An open tab. It answers beats whatever the test is doing, and dropping it closes it.
#[derive(Debug)]
pub struct Tab {
    wire: Wire,
    voice: Arc<Voice>,
    /// Each with the time that it came.
    patches: Receiver<(Instant, String)>,
    view: String,
}

fn listen(mut socket: Socket, voice: &Voice, patches: &Sender<(Instant, String)>) {
    while let Ok(Message::Text(text)) = socket.read() {
        if text.starts_with('<') {
            drop(patches.send((Instant::now(), text.to_string())));
        } else if !voice.is_frozen.load(Ordering::Relaxed) {
            voice.say(Message::text(""));
        }
    }
}

fn patched(old: &str, patch: &str) -> String {
    let cuts = old.match_indices('<').map(|(at, _)| at).filter(|at| *at > 0);
    let cuts = Vec::from_iter([0].into_iter().chain(cuts).chain([old.len()]));
    let kept = |piece: &str| {
        let (start, end) = piece.strip_suffix('>')?.split_once(',')?;
        Some(&old[cuts[start.parse::<usize>().ok()?]..cuts[end.parse::<usize>().ok()?]])
    };
    patch.split('<').skip(1).flat_map(|piece| kept(piece).map_or(["<", piece], |run| ["", run])).collect()
}

/// Looking.
impl Tab {
    /// Runs a page on that socket.
    pub fn new(socket: Socket) -> Tab {
        let wire = socket.get_ref().clone();
        let voice =
            Arc::new(Voice { socket: socket_on(wire.clone(), Vec::new()).into(), is_frozen: false.into() });
        let ((sender, patches), shared) = (mpsc::channel(), voice.clone());
        std::thread::spawn(move || listen(socket, &shared, &sender));
        Tab { wire, voice, patches, view: String::new() }
    }

    /// Takes the next view, and gives the time that it came.
    pub fn next_within(&mut self, limit: Duration) -> Result<Instant, RecvTimeoutError> {
        let (at, patch) = self.patches.recv_timeout(limit)?;
        self.view = patched(&self.view, &patch);
        Ok(at)
    }

    /// The latest view.
    pub fn view(&mut self) -> &str {
        while self.next_within(Duration::ZERO).is_ok() {}
        &self.view
    }

    #[track_caller]
    fn next_that(&mut self, what: &str, wanted: impl Fn(&str) -> bool) -> Instant {
        let start = Instant::now();
        loop {
            match self.next_within(DEADLINE.saturating_sub(start.elapsed())) {
                Ok(at) if wanted(&self.view) => return at,
                Ok(_) => {}
                Err(why) => panic!("no view with {what} ({why}). The last:\n{}", self.view),
            }
        }
    }

    /// Waits for the first view not yet looked at that holds the text, and gives the time that it came.
    #[track_caller]
    pub fn timed(&mut self, text: &str) -> Instant {
        self.next_that(text, |view| view.contains(text))
    }

    /// Waits until `wanted` accepts the view, and gives it.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, wanted: impl Fn(&str) -> bool) -> &str {
        if !wanted(self.view()) {
            self.next_that(what, wanted);
        }
        &self.view
    }

    /// Waits until the view holds the text, and gives it.
    #[track_caller]
    pub fn wait(&mut self, text: &str) -> &str {
        self.wait_until(text, |view| view.contains(text))
    }

    /// Waits until there is a view without the text.
    #[track_caller]
    pub fn wait_gone(&mut self, text: &str) -> &str {
        self.wait_until(&format!("no {text}"), |view| !view.is_empty() && !view.contains(text))
    }

    /// Waits until the view is of the page at that path.
    #[track_caller]
    pub fn wait_at(&mut self, path: &str) -> &str {
        self.wait(&format!("data-path=\"{path}\""))
    }

    /// Waits for the host to close the socket, and gives the last view.
    #[track_caller]
    pub fn wait_closed(&mut self) -> &str {
        let start = Instant::now();
        loop {
            if let Err(why) = self.next_within(DEADLINE.saturating_sub(start.elapsed())) {
                assert_eq!(why, RecvTimeoutError::Disconnected, "the socket is still open");
                return &self.view;
            }
        }
    }
}

/// Acting.
impl Tab {
    /// Sends anything at all.
    pub fn send(&self, message: Message) {
        self.voice.say(message);
    }

    /// Sends a tap, whether or not the view offers it.
    pub fn act(&self, tap: impl Into<Value>) {
        self.send(Message::text(json!({"do": tap.into()}).to_string()));
    }

    /// The page or the question that is shown, as the script names it in each act.
    pub fn subject(&mut self) -> String {
        after(self.view(), "data-for=\"").concat()
    }

    /// Sends a tap as the script does, for that subject.
    pub fn act_on(&self, subject: &str, tap: impl Into<Value>) {
        self.send(Message::text(json!({"do": tap.into(), "for": subject}).to_string()));
    }

    /// Taps a control that makes a one-time code, and gives the code.
    #[track_caller]
    pub fn make_code(&mut self, words: &str) -> String {
        self.tap(words);
        after(self.wait("id=\"one-time-code\""), "id=\"one-time-code\">")[0][..9].to_owned()
    }

    /// Waits for a control whose [`Control::words`] start so.
    #[track_caller]
    pub fn offers(&mut self, start: &str) -> Control {
        let view = self.wait_until(start, |view| control(view, start).is_some());
        control(view, start).expect("it has just been seen")
    }

    /// Waits until there is a view with no such control.
    #[track_caller]
    pub fn lacks(&mut self, start: &str) {
        self.wait_until(&format!("no {start}"), |view| !view.is_empty() && control(view, start).is_none());
    }

    /// Waits for such a control, and taps it.
    #[track_caller]
    pub fn tap(&mut self, start: &str) {
        let control = self.offers(start);
        self.act(control.tap);
    }

    /// Taps a control that asks first, and says yes.
    #[track_caller]
    pub fn confirm(&mut self, start: &str) {
        self.tap(start);
        self.tap("yes");
    }

    /// Waits for a button with that text, and taps it.
    #[track_caller]
    pub fn press(&mut self, text: &str) {
        let view = self.wait_until(text, |view| button(view, text).is_some());
        let button = button(view, text).expect("it has just been seen");
        self.act(button.tap);
    }

    /// Waits for such a form, and submits it with these in its fields.
    #[track_caller]
    pub fn fill(&mut self, start: &str, fields: &[(&str, &str)]) {
        let mut tap = self.offers(start).tap.to_string();
        for (name, typed) in fields {
            tap = tap.replace(&format!("\"${name}\""), &json!(typed).to_string());
        }
        self.act(tap.parse::<Value>().expect("it is still JSON"));
    }

    /// Says a line in the chat that the page shows.
    #[track_caller]
    pub fn say(&mut self, line: &str) {
        self.fill("say", &[("text", line)]);
    }

    /// Challenges a player to a game, as their sheet would.
    pub fn challenge(&self, player: &str, game: &str) {
        let game = Game::named(game).expect("it is a game");
        self.act(json!({"frame": {"challenge": [player, game]}}));
    }

    /// Follows a link, and gives the view there.
    #[track_caller]
    pub fn go(&mut self, path: &str) -> &str {
        self.act(json!({"go": path}));
        self.wait_at(path)
    }

    /// Waits for its turn, marks a cell, and waits to see the mark.
    #[track_caller]
    pub fn play(&mut self, cell: usize) {
        self.wait("data-turn=");
        self.act(json!({"cell": cell}));
        self.wait(&marked(cell));
    }

    /// Stops answering beats, as a page does when a phone switches to another app.
    pub fn freeze(&self) {
        self.voice.is_frozen.store(true, Ordering::Relaxed);
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.wire.close();
    }
}
