//! What a player signs about a tournament that has started.

use std::sync::Arc;

use super::context::{Context, Me};
use crate::PlayerId;
use crate::engine::command::{self, Refusal};
use crate::records::{Edict, Format, Order, Ruling, TournamentId, Verified};
use crate::replica::Bracket;

pub(super) fn edict(cx: &Context, me: &Me, tournament: TournamentId, order: Order) -> Option<Verified> {
    let last = cx.net.replica().events().edict(tournament, order.matter(), me.id);
    let version = last.map_or(0, |last| last.version.saturating_add(1));
    Edict { signer: me.id, at: cx.out.clocks().wall, tournament, version, order }.sign(&me.key).ok()
}

fn issue(cx: &mut Context, me: &Me, tournament: TournamentId, order: Order) {
    let records = Vec::from_iter(edict(cx, me, tournament, order));
    cx.net.publish(cx.out, records);
    cx.net.review_arenas(cx.now());
}

fn rule(
    cx: &mut Context,
    me: &Me,
    tournament: TournamentId,
    player: PlayerId,
    round: usize,
    withdrawal: bool,
) {
    let ruling = Ruling {
        signer: me.id,
        at: cx.out.clocks().wall,
        tournament,
        player,
        round: round as u8,
        withdrawal,
    };
    cx.net.publish(cx.out, ruling.sign(&me.key).into_iter().collect());
}

fn organised(cx: &mut Context, me: &Me, id: TournamentId) -> Result<Arc<Bracket>, Refusal> {
    let bracket = cx.net.bracket(id).ok_or(Refusal::NoTournament)?;
    if bracket.plan.organiser == me.id { Ok(bracket) } else { Err(Refusal::NotOrganiser) }
}

fn check_open(bracket: &Bracket) -> Result<(), Refusal> {
    if bracket.closed { Err(Refusal::TournamentOver) } else { Ok(()) }
}

pub(super) fn withdraw(cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
    let bracket = cx.net.bracket(id).ok_or(Refusal::NoTournament)?;
    let (round, _) = bracket.unsettled(me.id).next().ok_or(Refusal::NoPairing)?;
    rule(cx, me, id, me.id, round, true);
    Ok(())
}

/// A walkover or a vote that was meant for a pairing which has since been played mustn't hit the next.
fn check_due(bracket: &Bracket, player: PlayerId, round: usize) -> Result<(), Refusal> {
    let mut due = bracket.opponents(player).map(|(due, _)| due).peekable();
    due.peek().ok_or(Refusal::NoPairing)?;
    if due.any(|due| due == round) { Ok(()) } else { Err(Refusal::MovedOn) }
}

/// As the organiser, rules a player absent from a round.
pub(super) fn give_walkover(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    player: PlayerId,
    round: usize,
) -> Result<(), Refusal> {
    let bracket = organised(cx, me, id)?;
    check_due(&bracket, player, round)?;
    if cx.net.replica().events().is_excused(id, &bracket.plan, player, round as u8) {
        issue(cx, me, id, Order::Excuse(player, round as u8, false));
    }
    rule(cx, me, id, player, round, false);
    Ok(())
}

pub(super) fn undo_walkover(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    player: PlayerId,
    round: usize,
) -> Result<(), Refusal> {
    let bracket = organised(cx, me, id)?;
    check_open(&bracket)?;
    let stands = |&(seed, given): &(usize, usize)| (bracket.entrants[seed].player, given) == (player, round);
    if !bracket.walkovers.iter().any(stands) {
        return Err(Refusal::NoWalkover);
    }
    issue(cx, me, id, Order::Excuse(player, round as u8, true));
    Ok(())
}

pub(super) fn vote(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    player: PlayerId,
    round: usize,
) -> Result<(), Refusal> {
    let bracket = cx.net.bracket(id).ok_or(Refusal::NoTournament)?;
    check_open(&bracket)?;
    if player == me.id || bracket.entrants.iter().all(|entrant| entrant.player != me.id) {
        return Err(Refusal::NotEntered);
    }
    check_due(&bracket, player, round)?;
    // In a final, the one who remains is the opponent.
    let remaining = bracket.entrants.iter().filter(|it| bracket.unsettled(it.player).next().is_some());
    if remaining.count() <= 2 && !cx.nodes_of(player).is_empty() {
        return Err(Refusal::StillHere);
    }
    issue(cx, me, id, Order::Vote(player, round as u8));
    Ok(())
}

pub(super) fn remove(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    player: PlayerId,
    removed: bool,
) -> Result<(), Refusal> {
    let bracket = organised(cx, me, id)?;
    if bracket.plan.format != Format::Arena {
        return Err(Refusal::NoArena);
    }
    check_open(&bracket)?;
    cx.net.replica().events().stint(id, player).ok_or(Refusal::NotEntered)?;
    issue(cx, me, id, Order::Remove(player, removed));
    Ok(())
}

/// Fixes the table as this node has it.
pub(super) fn close(cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
    let bracket = organised(cx, me, id)?;
    check_open(&bracket)?;
    if bracket.is_over() && bracket.plan.format != Format::Arena {
        return Err(Refusal::TournamentOver);
    }
    // A table of half the records would stand for good.
    if !cx.net.is_loaded() {
        return Err(Refusal::NoTournament);
    }
    let closing = cx.net.replica().closing(&bracket);
    issue(cx, me, id, Order::Close(closing));
    Ok(())
}

pub(super) fn give(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    ruling: command::Ruling,
) -> Result<(), Refusal> {
    match ruling {
        command::Ruling::Walkover { player, round } => give_walkover(cx, me, id, player, round),
        command::Ruling::UndoWalkover { player, round } => undo_walkover(cx, me, id, player, round),
        command::Ruling::Vote { player, round } => vote(cx, me, id, player, round),
        command::Ruling::Remove { player } => remove(cx, me, id, player, true),
        command::Ruling::LetBack { player } => remove(cx, me, id, player, false),
        command::Ruling::End => close(cx, me, id),
    }
}
