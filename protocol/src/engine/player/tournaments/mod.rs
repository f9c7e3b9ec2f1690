//! A player's part in tournaments, of any format.
//!
//! `entries` takes one up to its start. After that `fixtures` finds the matches that are due, `rulings`
//! signs what is decided without playing, and `arena` keeps a player's place where there are no rounds.

mod arena;
mod entries;
mod fixtures;
mod rulings;

use self::arena::{Arenas, Arrival};
use self::entries::Entries;
pub(super) use self::fixtures::due_match;
use self::fixtures::{DueMatch, next_match};
pub(super) use self::rulings::give_ruling;
use super::agenda::Agenda;
use super::context::{Context, Me};
use crate::PlayerId;
use crate::engine::command::Refusal;
use crate::engine::event::{Ended, Event, Warning};
use crate::engine::net::NetChange;
use crate::records::TournamentId;

#[derive(Debug, Default)]
pub(super) struct Tournaments {
    pub(super) entries: Entries,
    pub(super) arenas: Arenas,
}

impl Tournaments {
    pub(super) fn restore(&mut self, cx: &Context, me: &Me, agenda: &Agenda) {
        self.entries.restore(cx, me, agenda);
        self.arenas.restore(agenda);
    }

    pub(super) fn note_in(&self, cx: &Context, agenda: &mut Agenda) {
        self.entries.note_in(cx, agenda);
        self.arenas.note_in(cx, agenda);
    }

    pub(super) fn start(&mut self, cx: &mut Context, me: &Me) -> Result<(), Refusal> {
        if let Some(arena) = self.entries.start(cx, me)? {
            self.arenas.run(arena);
        }
        Ok(())
    }

    /// Gives whether the player has joined an arena, and so is paired from now on.
    pub(super) fn enter(&mut self, cx: &mut Context, me: &Me, id: TournamentId) -> Result<bool, Refusal> {
        if cx.is_arena(id) {
            self.arenas.join(cx, me, id, Arrival::Late).map(|()| true)
        } else {
            self.entries.enter(cx, me, id).map(|()| false)
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
        if cx.is_arena(id) {
            self.arenas.leave(cx, me, id)
        } else if cx.net.replica().has_tournament(id) {
            rulings::withdraw(cx, me, id)
        } else {
            self.entries.take_back(id)
        }
    }

    /// Gives whom to challenge, and to what. An arena finds the opponent by itself, so it only ends a pause.
    pub(super) fn play(
        &mut self,
        cx: &mut Context,
        me: &Me,
        id: TournamentId,
    ) -> Result<Option<(PlayerId, DueMatch)>, Refusal> {
        if cx.is_arena(id) {
            return self.arenas.resume(id).map(|()| None);
        }
        let opponent = next_match(cx, id, me.id).ok_or(Refusal::NoPairing)?.opponent;
        Ok(Some((opponent, due_match(cx, id, [me.id, opponent]).ok_or(Refusal::NoPairing)?)))
    }

    /// A match of that tournament has ended.
    pub(super) fn note_ending(&mut self, id: TournamentId, ended: Ended, cx: &Context) {
        if cx.is_arena(id) {
            self.arenas.note_ending(id, ended)
        } else {
            self.entries.note_play(id, cx.now())
        }
    }

    /// Catches up with new records, or with who is here. Gives whether the player has joined an arena by that.
    pub(super) fn follow(&mut self, cx: &mut Context, me: &Me, change: NetChange) -> bool {
        let joining =
            self.entries.follow_start(cx, me).map(|id| self.arenas.join(cx, me, id, Arrival::Early));
        if let Some(Err(_)) = joining {
            cx.tell(Event::Warning(Warning::LeftOut));
        }
        // The next match shows whether its opponent is here.
        if change == NetChange::Records || self.entries.has_next_match() {
            self.entries.refresh(cx, me);
        }
        joining == Some(Ok(())) || self.arenas.inherit(cx, me)
    }
}
