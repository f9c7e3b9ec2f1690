//! A client that accepts every challenge and plays it.

use std::collections::BTreeSet;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Cue, Event, MatchView, NextMatch, Stage, Status};
use parlor_protocol::games::{Action, Position};

use parlor_protocol::limits::ENTRANTS;

use super::{Level, choose, memory};

/// A computer player on the network. Feed it a node's events, and send the node its commands.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    span: Option<u8>,
    enters: bool,
    next: Option<NextMatch>,
    /// The bots among the other players.
    bots: BTreeSet<PlayerId>,
}

impl Bot {
    /// A bot that plays every game at that level.
    pub fn new(level: Level) -> Bot {
        Bot { level, span: memory::span(level), enters: false, next: None, bots: BTreeSet::new() }
    }

    /// Sets the length of sequence that it recalls exactly half the time.
    pub fn with_span(self, span: u8) -> Bot {
        Bot { span: Some(span), ..self }
    }

    /// Has it enter any tournament that opens.
    pub fn entering_tournaments(self) -> Bot {
        Bot { enters: true, ..self }
    }

    /// What it does when nothing has happened for a second or so: it tries for its tournament
    /// match again. It challenges only bots, and leaves people to say when they are ready.
    pub fn idle(&self) -> Option<Command> {
        let next = self
            .next
            .as_ref()
            .filter(|next| next.status == Status::Online && self.bots.contains(&next.opponent))?;
        Some(Command::PlayPairing(next.tournament))
    }

    /// What it does about an event. It may think for a second.
    pub fn react(&mut self, event: &Event) -> Option<Command> {
        match event {
            Event::Invited(invite) => Some(Command::Accept(invite.id)),
            Event::Match(cue, view) => self.act(*cue, view).map(Command::Act),
            Event::Openings(openings) if self.enters && !openings.iter().any(|opening| opening.entered) => {
                let open = openings.iter().find(|opening| opening.entrants.len() < *ENTRANTS.end());
                open.map(|opening| Command::EnterTournament(opening.id))
            }
            Event::Player(player) => {
                self.bots.extend(player.bot.then_some(player.id));
                None
            }
            Event::NextMatch(next) => {
                self.next = next.clone();
                self.idle()
            }
            _ => None,
        }
    }

    fn act(&self, cue: Cue, view: &MatchView) -> Option<Action> {
        let random = &mut rand::rng();
        match (cue, &view.position) {
            (Cue::Turn, position) => choose(position, self.level, random).map(Action::Mark),
            (Cue::Show, Position::Memory(table)) => {
                let (sequence, alphabet) = (table.sequence()?, table.options().alphabet);
                let recalled = self.span.map(|span| memory::recall(sequence, alphabet, span, random));
                Some(Action::Answer(recalled.unwrap_or_else(|| sequence.to_owned())))
            }
            // It restarted mid-round, and like a person, doesn't see the sequence again.
            (Cue::Started, _) if view.stage == Stage::Answer => Some(Action::Answer(String::new())),
            _ => None,
        }
    }
}
