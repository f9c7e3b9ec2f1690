//! The pairings of a round robin or a knockout, worked out from its records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lineup::Lineup;
use super::slots::sorted;
use super::{Bracket, Pairing, PairingState, Poll};
use crate::PlayerId;
use crate::games::Side;
use crate::records::{Closing, Format, MatchId};
use crate::replica::{Outcome, Replica};

/// Fills in a bracket that has only its entrants. `keys` are those that entered, by seed.
pub(super) fn pair(replica: &Replica, lineup: &Lineup, keys: &[PlayerId], bracket: &mut Bracket) {
    let (id, records) = (bracket.id, &replica.tournament_records);
    let mut matches = BTreeMap::<_, BTreeSet<_>>::new();
    for (accounts, attempts) in records.pairs(id) {
        matches.entry(sorted(accounts.map(|account| lineup.key(account)))).or_default().extend(attempts);
    }
    let mut withdrawals = BTreeMap::new();
    for (account, round) in records.withdrawals(id) {
        let earliest = withdrawals.entry(lineup.key(account)).or_insert(round);
        *earliest = round.min(*earliest);
    }
    for (entrant, key) in bracket.entrants.iter_mut().zip(keys) {
        entrant.withdrawn |= withdrawals.contains_key(key);
    }
    let closing = replica.closing(id);
    let mut draw = Draw {
        replica,
        lineup,
        keys,
        matches: &matches,
        withdrawals,
        closing,
        bracket,
        out: BTreeSet::new(),
    };
    if draw.bracket.plan.format == Format::Knockout {
        draw.knockout()
    } else {
        draw.round_robin()
    }
    rank(bracket);
}

struct Draw<'a> {
    replica: &'a Replica,
    lineup: &'a Lineup<'a>,
    keys: &'a [PlayerId],
    /// Each pair of keys' matches by attempt, whichever accounts played them.
    matches: &'a BTreeMap<[PlayerId; 2], BTreeSet<(u8, MatchId)>>,
    /// The round from which each key that has withdrawn is absent.
    withdrawals: BTreeMap<PlayerId, u8>,
    closing: Option<&'a Closing>,
    bracket: &'a mut Bracket,
    /// Those who were knocked out in the rounds so far.
    out: BTreeSet<usize>,
}

fn losers(round: &[Pairing]) -> impl Iterator<Item = usize> {
    let settled = round.iter().filter(|pairing| pairing.state.is_settled());
    settled.flat_map(|it| it.players.into_iter().flatten().filter(|seed| it.state.winner() != Some(*seed)))
}

impl Draw<'_> {
    fn key(&self, seed: usize) -> PlayerId {
        self.keys[seed]
    }

    fn has_withdrawn(&self, seed: usize) -> bool {
        self.withdrawals.get(&self.key(seed)).is_some_and(|from| *from <= self.round())
    }

    /// Whether a place has nobody to play it, since its seat was merged with another entrant's. A merge
    /// after the tournament was ended changes nothing.
    fn is_vacant(&self, seed: usize) -> bool {
        let merged_at =
            self.replica.class().and_then(|it| it.replaced_at(self.bracket.entrants[seed].player));
        merged_at.is_some_and(|at| self.replica.close(self.bracket.id).is_none_or(|close| at <= close.at))
    }

    /// The round that is being drawn.
    fn round(&self) -> u8 {
        self.bracket.rounds.len() as u8
    }

    /// The circle method: one place stays, the rest rotate, and an odd field has an empty place.
    fn round_robin(&mut self) {
        let count = self.bracket.entrants.len();
        let turning = count.next_multiple_of(2) - 1;
        for round in 0..turning {
            let pairing = |table: usize| {
                let across = if table == 0 { turning } else { (round + turning - table) % turning };
                let mut players =
                    [(round + table) % turning, across].map(|seed| (seed < count).then_some(seed));
                // This shares out the first moves evenly.
                if (if table == 0 { round } else { table }) % 2 == 1 {
                    players.reverse();
                }
                self.play(players)
            };
            let mut pairings = Vec::from_iter((0..turning.div_ceil(2)).map(pairing));
            self.rule_on(&mut pairings, &BTreeSet::new());
            self.bracket.rounds.push(pairings);
        }
    }

    /// The top seeds get the byes, and meet each other as late as can be.
    fn knockout(&mut self) {
        let count = self.bracket.entrants.len();
        let mut draw = vec![0];
        while draw.len() < count {
            draw = draw.iter().flat_map(|seed| [*seed, 2 * draw.len() - 1 - seed]).collect();
        }
        // The outer `None` is a place that isn't decided yet.
        let mut field = Vec::from_iter(draw.into_iter().map(|seed| Some((seed < count).then_some(seed))));
        while field.len() > 1 {
            let pairing = |pair: &[Option<Option<usize>>; 2]| match *pair {
                // Draws favour the higher seed, so the lower moves first.
                [Some(a), Some(b)] => self.play([a.max(b), a.min(b)]),
                [a, b] => {
                    Pairing { players: [a.flatten(), b.flatten()], state: PairingState::Waiting, attempt: 0 }
                }
            };
            let mut round = Vec::from_iter(field.as_chunks().0.iter().map(pairing));
            let beaten = losers(&round).collect();
            self.rule_on(&mut round, &beaten);
            self.out.extend(losers(&round));
            field = round
                .iter()
                .map(|pairing| pairing.state.is_settled().then(|| pairing.state.winner()))
                .collect();
            self.bracket.rounds.push(round);
        }
    }

    /// The first attempt that settles a pairing counts, and nothing after it.
    fn play(&mut self, players: [Option<usize>; 2]) -> Pairing {
        let (plan, replica) = (self.bracket.plan, self.replica);
        let pairing = |state, attempt| Pairing { players, state, attempt };
        let [Some(first), Some(second)] = players else {
            // A knockout's bye leads on, perhaps to the title, so one who has left gets none.
            let stays = |seed: &usize| plan.format == Format::RoundRobin || !self.has_withdrawn(*seed);
            let alone = players[0].or(players[1]).filter(stays);
            return pairing(alone.map_or(PairingState::Void, PairingState::Bye), 0);
        };
        let keys = [first, second].map(|seed| self.key(seed));
        let mut attempt = 0;
        let mut drawn = None;
        for &(played, match_id) in self.matches.get(&sorted(keys)).into_iter().flatten() {
            attempt = played.saturating_add(1);
            let entry = replica.results.entry(match_id);
            let outcomes = keys.map(|key| {
                let entry = entry?;
                let plays_for_it = |side: &Side| self.lineup.key(replica.results.player(entry, *side)) == key;
                Some(entry.share(Side::BOTH.into_iter().find(plays_for_it)?).outcome)
            });
            if entry.is_none_or(|entry| entry.game != plan.setup.game() || entry.unsaved)
                || outcomes[0] == Some(Outcome::Unfinished)
                || self.closing.is_some_and(|closing| !closing.counts(keys, played))
            {
                continue;
            }
            if replica.is_void(match_id) {
                self.bracket.voided.push(match_id);
                continue;
            }
            self.bracket.matches.push(match_id);
            for seed in [first, second] {
                self.bracket.entrants[seed].has_played = true;
            }
            let state = match outcomes {
                [Some(Outcome::Win), _] => PairingState::Won(first),
                [_, Some(Outcome::Win)] => PairingState::Won(second),
                [Some(Outcome::Loss), _] => PairingState::Void,
                _ if plan.format == Format::RoundRobin => PairingState::Drawn,
                _ if *drawn.get_or_insert(played) < played => PairingState::Seeded(first.min(second)),
                _ => continue,
            };
            return pairing(state, attempt);
        }
        pairing(PairingState::Ready, attempt)
    }

    /// Settles the pairings that weren't played, and whose players are absent.
    fn rule_on(&mut self, pairings: &mut [Pairing], beaten: &BTreeSet<usize>) {
        for pairing in pairings.iter_mut().filter(|pairing| pairing.state == PairingState::Ready) {
            let [Some(first), Some(second)] = pairing.players else { continue };
            let mut absent = [first, second].map(|seed| self.is_absent(seed, beaten));
            // A pairing that a ruling has settled stays as it was.
            if absent == [false, false] {
                absent = [first, second].map(|seed| self.is_vacant(seed));
            }
            pairing.state = match absent {
                [false, false] => PairingState::Ready,
                [false, true] => PairingState::Walkover(first),
                [true, false] => PairingState::Walkover(second),
                [true, true] => PairingState::Void,
            };
        }
    }

    fn is_absent(&mut self, seed: usize, beaten: &BTreeSet<usize>) -> bool {
        let (id, player, round) = (self.bracket.id, self.key(seed), self.round());
        let records = &self.replica.tournament_records;
        if self.has_withdrawn(seed) || self.replica.hides(player) {
            return true;
        }
        let is_ruled_out = !records.is_walkover_undone(id, player, round)
            && (records.has_walkover(id, player, round) || self.is_voted_out(seed, beaten));
        if is_ruled_out {
            self.bracket.walkovers.push((seed, round.into()));
        }
        is_ruled_out
    }

    /// It takes most of the others who are still in, or else most of all who haven't withdrawn. A voter
    /// who goes out later has still voted, so a walkover never comes undone by itself.
    fn is_voted_out(&mut self, absent: usize, beaten: &BTreeSet<usize>) -> bool {
        let Bracket { id, ref entrants, .. } = *self.bracket;
        let voters = self.replica.tournament_records.voters(id, self.key(absent), self.round());
        let voters = BTreeSet::from_iter(voters.map(|account| self.lineup.key(account)));
        if voters.is_empty() {
            return false;
        }
        let others = || (0..entrants.len()).filter(|seed| *seed != absent);
        let voted = Vec::from_iter(others().filter(|seed| voters.contains(&self.key(*seed))));
        let staying = Vec::from_iter(others().filter(|seed| !entrants[*seed].withdrawn));
        let remaining = staying.iter().filter(|seed| !self.out.contains(seed) && !beaten.contains(seed));
        let votes = voted.iter().filter(|seed| !self.out.contains(seed)).count();
        let missing = (remaining.count() / 2 + 1).saturating_sub(votes);
        if missing == 0 || 2 * voted.len() > staying.len() {
            return true;
        }
        if !voted.is_empty() {
            self.bracket.polls.push(Poll { absent, missing });
        }
        false
    }
}

/// A round robin ranks by points, then wins, then the points of those beaten, with half for
/// those drawn with. A knockout ranks by how far each got. The seed breaks what is left.
fn rank(bracket: &mut Bracket) {
    let Bracket { entrants, rounds, plan, .. } = bracket;
    let mut reached = vec![0; entrants.len()];
    // Who took how many half points from whom.
    let mut taken = Vec::new();
    let by_round = rounds.iter().enumerate();
    for (round, pairing) in by_round.flat_map(|(round, all)| all.iter().map(move |it| (round, it))) {
        let [first, second] = pairing.players;
        for (seed, other) in [(first, second), (second, first)] {
            let Some(seed) = seed else { continue };
            let won = pairing.state.winner() == Some(seed);
            reached[seed] = 2 * round + usize::from(won || !pairing.state.is_settled());
            let (Some(other), true) = (other, pairing.state.is_settled()) else { continue };
            let tally = &mut entrants[seed].tally;
            let (column, halves) = match pairing.state {
                PairingState::Drawn => (&mut tally.draws, 1),
                _ if won => (&mut tally.wins, 2),
                _ => (&mut tally.losses, 0),
            };
            *column += 1;
            taken.push((seed, other, halves));
        }
    }
    let mut strength = vec![0; entrants.len()];
    for (seed, other, halves) in taken {
        strength[seed] += halves * entrants[other].tally.points().halves;
    }
    for entrant in entrants.iter_mut() {
        entrant.points = entrant.tally.points();
    }
    let mut ranking = Vec::from_iter(0..entrants.len());
    match plan.format {
        Format::Knockout => ranking.sort_by_key(|seed| Reverse(reached[*seed])),
        Format::RoundRobin | Format::Arena => {
            ranking.sort_by_key(|seed| {
                Reverse((entrants[*seed].tally.points(), entrants[*seed].tally.wins, strength[*seed]))
            });
        }
    }
    bracket.ranking = ranking;
}
