//! Who may give which ruling, and what they are asked first.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::Ruling;
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Bracket, Entrant};

use super::rounds::Round;

#[derive(Clone, Debug, PartialEq)]
pub enum RulingQuestion {
    /// The two are the absent player and their opponent.
    Walkover(Round, [Named; 2]),
    Vote(Round, [Named; 2]),
    UndoWalkover(Round, Named),
    Remove(Named),
    End,
}

/// An entrant's label, unless their account is gone, and whether they are a bot.
type Named = (Option<String>, bool);

fn named(entrant: &Entrant) -> Named {
    (entrant.name.clone(), entrant.bot)
}

/// The rulings that a player can give. The engine refuses one that has been overtaken since.
pub(super) fn open_to(me: PlayerId, is_teacher: bool, bracket: &Bracket) -> Vec<Ruling> {
    let (is_on, is_arena) = (!bracket.is_over(), bracket.plan.format == Format::Arena);
    let players = || bracket.entrants.iter().map(|entrant| entrant.player);
    let due = players().filter(|_| is_on && !is_arena).filter_map(|it| Some((it, bracket.round_due(it)?)));
    if me != bracket.plan.organiser {
        let is_entrant = players().any(|player| player == me);
        let others = due.take_while(|_| is_entrant).filter(|(player, _)| *player != me);
        let votes = others.map(|(player, round)| Ruling::Vote { player, round });
        return votes.chain((is_teacher && is_on).then_some(Ruling::End)).collect();
    }
    let mut rulings = Vec::from_iter(due.map(|(player, round)| Ruling::Walkover { player, round }));
    if !bracket.closed {
        let undo = |player| Some(Ruling::UndoWalkover { player, round: bracket.last_walkover(player)? });
        rulings.extend(players().filter_map(undo));
    }
    if is_on && is_arena {
        rulings.extend(players().map(|player| Ruling::Remove { player }));
        rulings.extend(bracket.removed.iter().map(|entrant| Ruling::LetBack { player: entrant.player }));
    }
    rulings.extend(is_on.then_some(Ruling::End));
    rulings
}

pub(super) fn question(bracket: &Bracket, ruling: Ruling) -> Option<RulingQuestion> {
    let entrant = |player| bracket.entrants.iter().find(|entrant| entrant.player == player).map(named);
    let pair = |player| Some([entrant(player)?, named(bracket.opponents(player).next()?.1)]);
    Some(match ruling {
        Ruling::Walkover { player, round } => {
            RulingQuestion::Walkover(Round::of(bracket, round), pair(player)?)
        }
        Ruling::Vote { player, round } => RulingQuestion::Vote(Round::of(bracket, round), pair(player)?),
        Ruling::UndoWalkover { player, round } => {
            RulingQuestion::UndoWalkover(Round::of(bracket, round), entrant(player)?)
        }
        Ruling::Remove { player } => RulingQuestion::Remove(entrant(player)?),
        Ruling::LetBack { .. } => return None,
        Ruling::End => RulingQuestion::End,
    })
}
