//! Chat, as the lobby and a match show it.

use parlor_protocol::engine::{Audience, Line};

use crate::client::View;

#[derive(Debug)]
pub struct Chat<'a> {
    /// The latest lines, the oldest first, each with whether a bot said it.
    pub lines: Vec<(&'a Line, bool)>,
    /// Whether the class lets the player speak.
    pub can_say: bool,
    /// A client empties its field as soon as a line is sent, and puts this back in it.
    pub returned: Option<&'a Returned>,
}

/// A line of the player's that was refused.
#[derive(Debug)]
pub struct Returned {
    /// Tells it from any that was refused before.
    pub number: u64,
    pub text: String,
    audience: Audience,
}

/// What becomes of the player's own lines.
#[derive(Debug, Default)]
pub(super) struct Speech {
    /// The last one, until it has been heard or refused.
    sent: Option<(Audience, String)>,
    returned: Option<Returned>,
    refusals: u64,
}

impl Speech {
    pub(super) fn note_sent(&mut self, audience: Audience, text: String) {
        self.sent = Some((audience, text));
        self.returned = None;
    }

    pub(super) fn note_heard(&mut self) {
        self.sent = None;
    }

    pub(super) fn note_refusal(&mut self) {
        if let Some((audience, text)) = self.sent.take() {
            self.refusals += 1;
            self.returned = Some(Returned { number: self.refusals, text, audience });
        }
    }

    /// What was meant for one opponent isn't offered to the next.
    pub(super) fn forget_returned(&mut self) {
        self.returned = None;
    }

    pub(super) fn chat<'a>(&'a self, view: &'a View, audience: Audience) -> Chat<'a> {
        let is_bots = |line: &Line| view.lobby().get(&line.player).is_some_and(|player| player.bot);
        Chat {
            lines: view.chat(audience).map(|line| (line, is_bots(line))).collect(),
            can_say: view.can_chat(),
            returned: self.returned.as_ref().filter(|returned| returned.audience == audience),
        }
    }
}
