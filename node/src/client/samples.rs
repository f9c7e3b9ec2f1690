//! One of each thing that an engine tells its client, for tests to copy and alter.
//!
//! Only an engine can make these types, so three real nodes play on the loopback interface, once.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{
    Audience, Command, Ended, Event, Invite, Line, MatchView, NextMatch, Opening, Player, SpectatorView,
    Status,
};
use parlor_protocol::games::Setup;
use parlor_protocol::records::Format;
use parlor_protocol::testing::{key, profile};

use super::Client;
use crate::{Config, Folder, Node, RunningNode};

const PATIENCE: Duration = Duration::from_secs(60);

/// What An heard, who organised a tournament, and was challenged to tic-tac-toe by Bao.
pub(crate) struct Samples {
    pub(crate) an: PlayerId,
    /// Online.
    pub(crate) bao: Player,
    /// Online.
    pub(crate) chi: Player,
    pub(crate) invite: Invite,
    /// Before the first move.
    pub(crate) state: MatchView,
    /// As Chi saw it.
    pub(crate) watched: SpectatorView,
    pub(crate) ended: Ended,
    /// Bao's, to the opponent.
    pub(crate) line: Line,
    /// With no entrant.
    pub(crate) opening: Opening,
    pub(crate) next: NextMatch,
}

pub(crate) static SAMPLES: LazyLock<Samples> = LazyLock::new(record);

/// Waits for an event that fits a pattern, and gives any part of it that is named.
macro_rules! hear {
    ($node:expr, $event:pat $(if $guard:expr)? $(=> $part:expr)?) => {{
        let deadline = Instant::now() + PATIENCE;
        loop {
            match $node.inbox().recv_deadline(deadline).expect(stringify!($event)) {
                crate::Event::Engine($event) $(if $guard)? => break $($part)?,
                _ => {}
            }
        }
    }};
}

fn start(folder: &tempfile::TempDir, number: u64, name: &str, peers: &[&Client]) -> (RunningNode, Client) {
    let mut config = Config::new(Folder::lock(folder.path()).unwrap());
    config.listen = Some(([127, 0, 0, 1], 0).into());
    config.discovery = false;
    config.peers = peers.iter().map(|peer| peer.node().addresses()[0]).collect();
    let node = Node::start(config).unwrap();
    let mut client = Client::new(&node);
    client.send(Command::SignIn(key(number), profile(&key(number), name, false)));
    (node, client)
}

fn record() -> Samples {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let an_id = key(0).player();
    let (_node, mut an) = start(&folders[0], 0, "An", &[]);
    let (_node, mut bao) = start(&folders[1], 1, "Bao", &[&an]);
    let bao_row = hear!(an, Event::Player(row) if row.name == "Bao" => row);
    let (_node, mut chi) = start(&folders[2], 2, "Chi", &[&an, &bao]);
    let chi_row = hear!(an, Event::Player(row) if row.name == "Chi" => row);

    hear!(bao, Event::Player(row) if row.id == an_id);
    bao.send(Command::Challenge(an_id, Setup::TicTacToe));
    let invite = hear!(an, Event::Invited(invite) => invite);
    an.send(Command::Accept(invite.id));
    let state = hear!(an, Event::Match(_, state) => *state);
    hear!(chi, Event::Player(row) if row.id == an_id && row.status == Status::Playing);
    chi.send(Command::Watch(Some(an_id)));
    let watched = hear!(chi, Event::SpectatorView(watched) => *watched);
    bao.send(Command::Say(Audience::Opponent, "Good luck".into()));
    let line = hear!(an, Event::Chat(line) => line);
    bao.send(Command::Resign);
    let ended = hear!(an, Event::Ended(ended) => ended);

    an.send(Command::OpenTournament(Setup::TicTacToe, Format::RoundRobin, Default::default()));
    let opening = hear!(an, Event::Openings(open) if !open.is_empty() => open[0].clone());
    an.send(Command::EnterTournament(opening.id));
    for entrant in [&mut bao, &mut chi] {
        hear!(entrant, Event::Openings(open) if !open.is_empty());
        entrant.send(Command::EnterTournament(opening.id));
    }
    hear!(an, Event::Openings(open) if open.iter().any(|it| it.entrants.len() == 3));
    an.send(Command::StartTournament);
    let next = hear!(an, Event::NextMatch(Some(next)) => next);

    Samples { an: an_id, bao: bao_row, chi: chi_row, invite, state, watched, ended, line, opening, next }
}
