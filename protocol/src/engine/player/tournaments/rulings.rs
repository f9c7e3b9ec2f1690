//! What a player signs about a tournament that has started.

use crate::PlayerId;
use crate::engine::command::{Refusal, Ruling};
use crate::engine::player::context::{Context, Me};
use crate::records::{Decision, Format, TournamentId, TournamentRuling, Verified};
use crate::replica::Bracket;

pub(super) fn sign(cx: &Context, me: &Me, tournament: TournamentId, decision: Decision) -> Option<Verified> {
    let mut ruling =
        TournamentRuling { signer: me.id, at: cx.out.clocks().wall, tournament, version: 0, decision };
    ruling.version = cx.net.replica().tournament_records().next_version(&ruling);
    ruling.sign(&me.key).ok()
}

fn issue(cx: &mut Context, me: &Me, tournament: TournamentId, decision: Decision) {
    let records = Vec::from_iter(sign(cx, me, tournament, decision));
    cx.net.publish(cx.out, records);
    cx.net.review_arenas(cx.now());
}

pub(super) fn withdraw(cx: &mut Context, me: &Me, id: TournamentId) -> Result<(), Refusal> {
    let bracket = cx.net.bracket(id).ok_or(Refusal::NoTournament)?;
    let (round, _) = bracket.unsettled(me.id).next().ok_or(Refusal::NoPairing)?;
    issue(cx, me, id, Decision::Withdraw { round: round as u8 });
    Ok(())
}

pub(in crate::engine::player) fn give_ruling(
    cx: &mut Context,
    me: &Me,
    id: TournamentId,
    ruling: Ruling,
) -> Result<(), Refusal> {
    let bracket = cx.net.bracket(id).ok_or(Refusal::NoTournament)?;
    let may_rule = match ruling {
        Ruling::Vote { .. } => true,
        Ruling::End if cx.net.replica().is_in_charge(me.id) => true,
        _ => bracket.plan.organiser == me.id,
    };
    if !may_rule {
        return Err(Refusal::NotOrganiser);
    }
    let decision = match ruling {
        Ruling::Walkover { player, round } => {
            let round = check_due(&bracket, player, round)?;
            let player = cx.net.replica().entered_as(id, player);
            if cx.net.replica().tournament_records().is_walkover_undone(id, player, round) {
                issue(cx, me, id, Decision::UndoWalkover { player, round, undone: false });
            }
            Decision::Walkover { player, round }
        }
        _ if bracket.closed => return Err(Refusal::TournamentOver),
        Ruling::UndoWalkover { player, round } => undo_walkover(cx, &bracket, player, round)?,
        Ruling::Vote { player, round } => vote(cx, me, &bracket, player, round)?,
        Ruling::Remove { player } => remove(cx, &bracket, player, true)?,
        Ruling::LetBack { player } => remove(cx, &bracket, player, false)?,
        Ruling::End => close(cx, &bracket)?,
    };
    issue(cx, me, id, decision);
    Ok(())
}

/// A walkover or a vote that was meant for a pairing which has since been played mustn't hit the next.
fn check_due(bracket: &Bracket, player: PlayerId, round: usize) -> Result<u8, Refusal> {
    let mut due = bracket.opponents(player).map(|(due, _)| due).peekable();
    due.peek().ok_or(Refusal::NoPairing)?;
    if due.any(|due| due == round) { Ok(round as u8) } else { Err(Refusal::MovedOn) }
}

fn undo_walkover(
    cx: &Context,
    bracket: &Bracket,
    player: PlayerId,
    round: usize,
) -> Result<Decision, Refusal> {
    let stands = |&(seed, given): &(usize, usize)| (bracket.entrants[seed].player, given) == (player, round);
    if !bracket.walkovers.iter().any(stands) {
        return Err(Refusal::NoWalkover);
    }
    let player = cx.net.replica().entered_as(bracket.id, player);
    Ok(Decision::UndoWalkover { player, round: round as u8, undone: true })
}

fn vote(
    cx: &Context,
    me: &Me,
    bracket: &Bracket,
    player: PlayerId,
    round: usize,
) -> Result<Decision, Refusal> {
    if player == me.id || bracket.entrants.iter().all(|entrant| entrant.player != me.id) {
        return Err(Refusal::NotEntered);
    }
    let round = check_due(bracket, player, round)?;
    // In a final, the one who remains is the opponent.
    let remaining = bracket.entrants.iter().filter(|it| bracket.unsettled(it.player).next().is_some());
    if remaining.count() <= 2 && !cx.nodes_of(player).is_empty() {
        return Err(Refusal::StillHere);
    }
    Ok(Decision::Vote { player: cx.net.replica().entered_as(bracket.id, player), round })
}

fn remove(cx: &Context, bracket: &Bracket, player: PlayerId, removed: bool) -> Result<Decision, Refusal> {
    if bracket.plan.format != Format::Arena {
        return Err(Refusal::NoArena);
    }
    if !cx.net.replica().has_entered(bracket.id, player) {
        return Err(Refusal::NotEntered);
    }
    Ok(Decision::Remove { player: cx.net.replica().heir(player), removed })
}

/// Fixes the table as this node has it.
fn close(cx: &Context, bracket: &Bracket) -> Result<Decision, Refusal> {
    if bracket.is_over() && bracket.plan.format != Format::Arena {
        return Err(Refusal::TournamentOver);
    }
    // A table of half the records would stand for good.
    if !cx.net.is_loaded() {
        return Err(Refusal::NoTournament);
    }
    cx.net.replica().closing_for(bracket).map(Decision::Close).ok_or(Refusal::NoTournament)
}
