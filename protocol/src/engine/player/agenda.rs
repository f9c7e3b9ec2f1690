//! What a player has under way outside a match, kept on the disk so that a restart loses none of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::{Context, Me};
use super::matches::LastMatch;
use super::party::{Joined, Progress};
use crate::codec::{decode, encode};
use crate::limits::AGENDA_LIFE;
use crate::records::{MatchId, TournamentId};
use crate::wire::Hosting;

/// A player's place in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stay {
    pub(super) arena: TournamentId,
    pub(super) paused: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Agenda {
    pub(super) hosting: Option<Hosting>,
    pub(super) entry: Option<TournamentId>,
    pub(super) current: Option<TournamentId>,
    pub(super) stay: Option<Stay>,
    /// The arena that they organise.
    pub(super) runs: Option<TournamentId>,
    /// When each of those arenas ends. On the disk it is counted from the time of saving.
    pub(super) clocks: Vec<(TournamentId, Duration)>,
    /// Whether those clocks stand still, since the class is paused.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) stopped: bool,
    /// A match that they were cut off from, until they have been told how it came out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cut_off_from: Option<MatchId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) last_match: Option<LastMatch>,
    /// The party that they lead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) leads: Option<Progress>,
    /// The party that they play in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) joined: Option<Joined>,
}

impl Agenda {
    /// What the player left, unless that is long ago. Its clocks go to the node.
    pub(super) fn restore(cx: &mut Context, me: &Me) -> Agenda {
        let Some(bytes) = cx.net.agendas.get(me.id) else { return Agenda::default() };
        let wall = cx.out.clocks().wall;
        let (saved_at, agenda): (u32, Agenda) = decode(bytes).unwrap_or_default();
        if u64::from(wall.abs_diff(saved_at)) >= AGENDA_LIFE.as_secs() || agenda == Agenda::default() {
            let (mut kept, cut_off_from) = (Agenda::default(), agenda.cut_off_from);
            cx.net.agendas.save(cx.out, me.id, None);
            kept.keep(cx, me, Agenda { cut_off_from, ..Agenda::default() });
            return kept;
        }
        let passed = if agenda.stopped { 0 } else { wall.saturating_sub(saved_at) };
        let passed = Duration::from_secs(passed.into());
        for (id, left) in &agenda.clocks {
            cx.net.restore_arena(*id, (*left).min(AGENDA_LIFE).saturating_sub(passed), cx.now());
        }
        agenda
    }

    /// Becomes `now`, and is saved if that is a change.
    pub(super) fn keep(&mut self, cx: &mut Context, me: &Me, mut now: Agenda) {
        if *self == now {
            return;
        }
        self.clone_from(&now);
        for (_, ends) in &mut now.clocks {
            *ends = ends.saturating_sub(cx.net.arenas.time(cx.now()));
        }
        let bytes = (now != Agenda::default()).then(|| encode(&(cx.out.clocks().wall, now)));
        cx.net.agendas.save(cx.out, me.id, bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PlayerId;
    use crate::games::Setup;
    use crate::records::{Format, Nonce, Plan};

    /// Never made again: when this fails, mend the code.
    const FROZEN: &str = "\
        821a6b49d200a667686f7374696e67a364706c616e8583646361726f0140656172656e61582001010101010101010101\
        010101010101010101010101010101010101010101011a6b49d2005002020202020202020202020202020202646e616d\
        656843c3ba7020313041677365636f6e647319025865656e747279500303030303030303030303030303030367637572\
        72656e7450040404040404040404040404040404046473746179a2656172656e61500505050505050505050505050505\
        050566706175736564f56472756e73500606060606060606060606060606060666636c6f636b73818250050505050505\
        05050505050505050505a26473656373185a656e616e6f731a1dcd6500";

    #[test]
    fn a_stored_agenda_is_read_whole() {
        let (at, id) = (1_800_000_000, |byte| TournamentId([byte; 16]));
        let organiser = PlayerId([1; 32]);
        let plan = Plan { setup: Setup::Caro, format: Format::Arena, organiser, at, nonce: Nonce([2; 16]) };
        let agenda = Agenda {
            stopped: false,
            cut_off_from: None,
            last_match: None,
            leads: None,
            joined: None,
            hosting: Some(Hosting { plan, name: Some("Cúp 10A".into()), seconds: Some(600) }),
            entry: Some(id(3)),
            current: Some(id(4)),
            stay: Some(Stay { arena: id(5), paused: true }),
            runs: Some(id(6)),
            clocks: vec![(id(5), Duration::from_millis(90_500))],
        };
        assert_eq!(decode(&hex::decode(FROZEN).unwrap()), Some((at, agenda)));
    }
}
