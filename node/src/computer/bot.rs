//! A client that accepts every challenge and plays it.

use parlor_protocol::engine::{Command, Cue, Event, MatchView, Stage};
use parlor_protocol::games::{Action, Position};

use super::{Level, choose, memory};

/// A computer player on the network. Feed it a node's events, and send the node its commands.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    level: Level,
    span: Option<u8>,
}

impl Bot {
    /// A bot that plays every game at that level.
    pub fn new(level: Level) -> Bot {
        Bot { level, span: memory::span(level) }
    }

    /// Sets the length of sequence that it recalls exactly half the time.
    pub fn with_span(self, span: u8) -> Bot {
        Bot { span: Some(span), ..self }
    }

    /// What it does about an event. It may think for a second.
    pub fn react(&self, event: &Event) -> Option<Command> {
        match event {
            Event::Invited(invite) => Some(Command::Accept(invite.id)),
            Event::Match(cue, view) => self.act(*cue, view).map(Command::Act),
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
