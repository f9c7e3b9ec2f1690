//! The tournament matches that are due.

use crate::PlayerId;
use crate::engine::event::NextMatch;
use crate::engine::player::context::Context;
use crate::games::Setup;
use crate::records::{Fixture, Format, TournamentId};
use crate::wire::Status;

/// The match that two entrants should play now.
#[derive(Clone, Copy)]
pub(in crate::engine::player) struct DueMatch {
    pub(in crate::engine::player) fixture: Fixture,
    pub(in crate::engine::player) setup: Setup,
    pub(in crate::engine::player) first: PlayerId,
}

pub(in crate::engine::player) fn due_match(
    cx: &mut Context,
    id: TournamentId,
    players: [PlayerId; 2],
) -> Option<DueMatch> {
    let (setup, (fixture, first)) = if cx.is_arena(id) {
        let arena = cx
            .net
            .arenas
            .get(id, cx.now())
            .filter(|it| players.iter().all(|who| it.entrants.contains(who)))?;
        (arena.plan.setup, cx.net.replica().meeting(id, players)?)
    } else {
        let bracket = cx.net.bracket(id)?;
        (bracket.plan.setup, bracket.fixture(players)?)
    };
    Some(DueMatch { fixture, setup, first })
}

/// A player's earliest pairing whose opponent is here, or failing that, their earliest.
pub(super) fn next_match(cx: &mut Context, id: TournamentId, player: PlayerId) -> Option<NextMatch> {
    let bracket = cx.net.bracket(id)?;
    let status = |player| cx.describe(player).map_or(Status::Offline, |player| player.status);
    let (round, entrant) =
        bracket.opponents(player).min_by_key(|(_, entrant)| status(entrant.player) == Status::Offline)?;
    Some(NextMatch {
        tournament: id,
        setup: bracket.plan.setup,
        organiser: bracket.plan.organiser,
        round: round + 1,
        opponent: entrant.player,
        name: entrant.name.clone(),
        status: status(entrant.player),
        bot: entrant.bot,
        rounds_after: (bracket.plan.format == Format::Knockout).then(|| bracket.rounds.len() - round - 1),
        stale: false,
    })
}
