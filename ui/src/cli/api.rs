//! `parlor api`: JSON lines on stdin and stdout. `docs/api.md` lists them.

use std::io;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Select, TryRecvError, never};
use parlor_node::client::Client;
use parlor_node::json::{Command, CommandLine, Connection, Event, EventLine, Problem, Ready};
use parlor_node::{Account, Error, Node, RunningNode, Session, names};
use parlor_protocol::PlayerId;

use super::bots::{self, Bots};
use super::{Options, lines, settle};
use crate::failure::Failure;
use crate::output::Stream;
use crate::reading::questions_in;
use crate::rescue::warning_with_rescue;
use crate::signals::{Signals, Stop};
use crate::text::Lang;

/// How long a match that can be resumed waits for the other accounts to be unlocked.
const URGENT_PATIENCE: Duration = Duration::from_secs(5);

struct Api {
    node: Node,
    /// What `as` calls each player, in the order of the command line.
    names: Vec<(String, PlayerId)>,
    /// With several players, a guest's connection comes first, and stands for the node.
    places: Vec<Place>,
}

struct Place {
    /// What its events carry in `as`.
    name: Option<String>,
    connection: Connection,
    stands_for_the_node: bool,
}

/// Why the loop ends early.
enum Halt {
    /// Nobody reads stdout any more.
    Unread,
    Failed(Failure),
}

impl From<io::Error> for Halt {
    fn from(_: io::Error) -> Halt {
        Halt::Unread
    }
}

fn emit(event: Event, name: Option<String>) -> io::Result<()> {
    Stream::Stdout.line(&serde_json::to_string(&EventLine::new(event, name))?)
}

fn connection(node: &Node, session: Option<Session>) -> Connection {
    Connection::new(
        node,
        session,
        |no_path| Lang::En.no_path(no_path),
        |file| questions_in(Lang::En, file).map_err(|failure| failure.words(Lang::En)),
    )
}

/// An account's name, with the start of its key if another of these has that name too.
fn label(account: &Account, all: &[Account]) -> String {
    let namesakes = all.iter().filter(|other| other.name.folded() == account.name.folded()).count();
    if namesakes > 1 { format!("{}#{:.8}", account.name, account.player) } else { account.name.to_string() }
}

/// Waits until all are unlocked, unless that would cost one of them a match.
fn first_sessions(lang: Lang, bots: &Bots) -> Result<Vec<Session>, Failure> {
    let patience = if bots.urgent { URGENT_PATIENCE } else { Duration::MAX };
    let (mut sessions, start) = (Vec::new(), Instant::now());
    loop {
        match bots.unlocked.recv_timeout(patience.saturating_sub(start.elapsed())) {
            Ok(session) => sessions.push(bots::take(lang, session)?),
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return Ok(sessions),
        }
    }
}

pub(super) fn run(lang: Lang, options: &Options, names: &[String]) -> Result<(), Failure> {
    let node = settle(options.config(lang)?)?;
    let bots = bots::unlock(lang, &node, names)?;
    let sessions = first_sessions(lang, &bots)?;
    // Programs read what follows, so it doesn't change with the machine's locale.
    converse(node, bots, sessions).map_err(|failure| failure.worded(Lang::En))
}

fn converse(node: RunningNode, bots: Bots, sessions: Vec<Session>) -> Result<(), Failure> {
    let (signals, operator) = (Signals::watch().stops, Client::for_operator(&node));
    let news = operator.inbox();
    let names =
        Vec::from_iter(bots.accounts.iter().map(|account| (label(account, &bots.accounts), account.player)));
    emit(Event::Ready(Ready::new(node.addresses(), &names)), None)?;
    let mut api = Api { node: node.clone(), names, places: Vec::new() };
    if api.names.len() != 1 {
        api.places.push(Place {
            stands_for_the_node: api.has_several(),
            name: None,
            connection: connection(&node, None),
        });
    }
    for session in sessions {
        api.connect(session);
    }
    let ended = api.serve(bots, &signals, news);
    for place in &mut api.places {
        place.connection.save_game();
    }
    let stop = match ended {
        Ok(stop) => stop,
        // A client that is stopped together with us closes the pipe, and the signal still counts.
        Err(Halt::Unread) => signals.try_recv().unwrap_or(Stop::Quit),
        Err(Halt::Failed(failure)) => return Err(failure),
    };
    let stopped = stop.apply(node);
    while let Ok(true) = api.relay_events() {}
    drop(news.try_iter().try_for_each(|event| api.report(event)));
    Ok(stopped?)
}

impl Place {
    /// Gives whether there was an event.
    fn relay_event(&mut self) -> io::Result<bool> {
        let Ok(Some(event)) = self.connection.try_next_event() else { return Ok(false) };
        match event {
            // The lobby comes once, from the node's connection. Open tournaments and arenas are each player's own.
            Ok(Event::Player { .. }) if self.name.is_some() => {}
            Ok(Event::Openings { .. } | Event::Arenas { .. }) if self.stands_for_the_node => {}
            Ok(event) => emit(event, self.name.clone())?,
            Err(warned) => {
                let message = Lang::En.warning(warned);
                emit(Event::Warning { message }, self.name.clone())?;
            }
        }
        Ok(true)
    }
}

impl Api {
    fn has_several(&self) -> bool {
        self.names.len() > 1
    }

    fn connect(&mut self, session: Session) {
        let named = self.names.iter().find(|(_, id)| *id == session.account().player);
        let name = named.filter(|_| self.has_several()).map(|(name, _)| name.clone());
        self.places.push(Place {
            stands_for_the_node: false,
            name,
            connection: connection(&self.node, Some(session)),
        });
    }

    fn serve(
        &mut self,
        bots: Bots,
        signals: &Receiver<Stop>,
        news: &Receiver<parlor_node::Event>,
    ) -> Result<Stop, Halt> {
        let mut unlocked = bots.unlocked;
        // A script's first command may name another of our own players.
        self.node.query(|_| ()).map_err(|error| Halt::Failed(error.into()))?;
        let lines = lines::from_stdin();
        loop {
            if let Ok(stop) = signals.try_recv() {
                return Ok(stop);
            }
            for _ in 0..news.len().max(1) {
                match news.try_recv() {
                    Ok(event) => self.report(event)?,
                    Err(TryRecvError::Empty) => {}
                    Err(TryRecvError::Disconnected) => return Err(Halt::Failed(Error::Stopped.into())),
                }
            }
            match unlocked.try_recv() {
                Ok(session) => self.connect(bots::take(Lang::En, session).map_err(Halt::Failed)?),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => unlocked = never(),
            }
            let relayed = self.relay_events()?;
            match lines.try_recv() {
                Ok(line) => self.answer(line)?,
                Err(TryRecvError::Empty) if relayed => {}
                Err(TryRecvError::Disconnected) => return Ok(Stop::Quit),
                Err(TryRecvError::Empty) => {
                    let mut select = Select::new();
                    select.recv(signals);
                    select.recv(news);
                    select.recv(&unlocked);
                    select.recv(&lines);
                    for place in &self.places {
                        select.recv(place.connection.client().inbox());
                    }
                    match self.places.iter().filter_map(|place| place.connection.due()).min() {
                        Some(due) => _ = select.ready_deadline(due),
                        None => _ = select.ready(),
                    }
                }
            }
        }
    }

    /// Passes on what the node says of itself. All else comes through the places.
    fn report(&self, event: parlor_node::Event) -> io::Result<()> {
        let sessions = self.places.iter().filter_map(|place| place.connection.session());
        warning_with_rescue(Lang::En, &event, sessions)
            .map_or(Ok(()), |message| emit(Event::Warning { message }, None))
    }

    /// Takes one event from each connection, and gives whether there was any.
    fn relay_events(&mut self) -> io::Result<bool> {
        let mut any = false;
        for place in &mut self.places {
            any |= place.relay_event()?;
        }
        Ok(any)
    }

    /// The connection that a command is for.
    fn place_for(&mut self, line: &CommandLine) -> Result<&mut Place, String> {
        let Some(wanted) = line.player.as_deref().filter(|_| self.has_several()) else {
            if self.has_several() && line.command.needs_a_player() {
                return Err("this node has several players: say whose command it is with `as`".into());
            }
            return self.places.first_mut().ok_or_else(|| "nobody is signed in".into());
        };
        let fitting = names::best_labelled(wanted, self.names.iter().map(|(name, id)| (*id, name.as_str())));
        let Some((name, _)) = self.names.iter().find(|(_, id)| fitting == [*id]) else {
            return Err(match fitting.len() {
                0 => format!("`as` names no player of this node: {wanted:.80}"),
                _ => format!("`as` names more than one player of this node: {wanted:.80}"),
            });
        };
        let place = self.places.iter_mut().find(|place| place.name.as_ref() == Some(name));
        place.ok_or_else(|| format!("{name} is still being unlocked"))
    }

    fn answer(&mut self, line: Result<String, String>) -> io::Result<()> {
        let node = self.node.clone();
        let line = line.and_then(|line| CommandLine::parse(&line));
        let found = line.and_then(|line| Ok((self.place_for(&line)?, line.command)));
        let (place, command) = match found {
            Ok(found) => found,
            Err(message) => return emit(Event::Error { message }, None),
        };
        // Its events go first, so that a script which floods us still reads all that it causes.
        while place.relay_event()? {}
        let Place { name, connection, .. } = place;
        // That the whole folder has gone is the node's to say, once.
        if let Some(cause) = connection.session().and_then(Session::take_save_failure)
            && node.folder().check().is_ok()
        {
            emit(Event::Warning { message: Failure::from(cause).words(Lang::En) }, name.clone())?;
        }
        let name = name.clone().filter(|_| command != Command::Status);
        match connection.obey(command) {
            Ok(Some(answer)) => emit(answer, name),
            Ok(None) => Ok(()),
            Err(Problem::Node(error)) => {
                emit(Event::Error { message: Failure::from(error).words(Lang::En) }, name)
            }
            Err(problem) => emit(Event::Error { message: problem.to_string() }, name),
        }
    }
}
