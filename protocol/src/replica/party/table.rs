//! A party's table, which follows from its records alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::slots::Held;
use crate::PlayerId;
use crate::games::party::Task;
use crate::limits::PUBLIC_PLACES;
use crate::records::{Marked, PartyId, PartyPlan};
use crate::replica::{Class, Replica};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyTable {
    pub id: PartyId,
    pub plan: PartyPlan,
    pub title: Option<String>,
    /// Whether it has ended, and all its rounds are here. One whose leader never came back never is.
    pub is_over: bool,
    /// Whether it has been taken off the boards.
    pub is_void: bool,
    /// In the order of play.
    pub rounds: Vec<ClosedRound>,
    /// The best first.
    pub rows: Vec<PartyRow>,
    /// The best first. There are none unless the leader has split the room.
    pub teams: Vec<TeamRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClosedRound {
    /// From 0.
    pub round: usize,
    pub task: Task,
    /// By the players of the table's rows.
    pub answers: BTreeMap<PlayerId, Marked>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyRow {
    /// In a class, whoever holds the seat now.
    pub player: PlayerId,
    pub name: String,
    pub bot: bool,
    /// From 0.
    pub team: Option<u8>,
    pub points: u64,
    /// Those of the last round.
    pub gained: u64,
    /// The rounds that they got right.
    pub right: usize,
    /// From 1. Equal points share one.
    pub rank: usize,
    /// Before the last round.
    pub rank_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamRow {
    /// From 0.
    pub team: u8,
    pub players: usize,
    /// The mean of its players', so that a larger team gains nothing.
    pub points: u64,
    pub rank: usize,
}

impl PartyRow {
    /// Whether everyone may be shown it. All who have no points share a place, and that is never shown.
    pub fn is_public(&self) -> bool {
        self.rank <= PUBLIC_PLACES && self.points > 0
    }
}

/// Whom an account plays as.
#[derive(Clone, Debug)]
pub(super) struct Person {
    player: PlayerId,
    name: String,
    bot: bool,
}

/// The place of those points among all, which ascend.
fn rank(points: u64, all: &[u64]) -> usize {
    1 + all.len() - all.partition_point(|other| *other <= points)
}

fn ascending(points: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut all = Vec::from_iter(points);
    all.sort_unstable();
    all
}

fn rank_rows(rows: &mut [PartyRow]) {
    let now = ascending(rows.iter().map(|row| row.points));
    let before = ascending(rows.iter().map(|row| row.points - row.gained));
    for row in rows.iter_mut() {
        (row.rank, row.rank_before) = (rank(row.points, &now), rank(row.points - row.gained, &before));
    }
    rows.sort_by(|one, other| (one.rank, &one.name).cmp(&(other.rank, &other.name)));
}

fn teams(rows: &[PartyRow]) -> Vec<TeamRow> {
    let mut sums = BTreeMap::<u8, (usize, u64)>::new();
    for (team, points) in rows.iter().filter_map(|row| Some((row.team?, row.points))) {
        let (players, sum) = sums.entry(team).or_default();
        (*players, *sum) = (*players + 1, *sum + points);
    }
    let row = |(team, (players, sum))| TeamRow { team, players, points: sum / players as u64, rank: 0 };
    let mut teams = Vec::from_iter(sums.into_iter().map(row));
    let all = ascending(teams.iter().map(|team| team.points));
    for team in &mut teams {
        team.rank = rank(team.points, &all);
    }
    teams.sort_by_key(|team| Reverse(team.points));
    teams
}

/// The rows of a table while they are being filled.
struct Rows<'a> {
    class: Option<&'a Class>,
    person: &'a dyn Fn(PlayerId) -> Option<Person>,
    at: u32,
    by_player: BTreeMap<PlayerId, PartyRow>,
    /// Whose row each account plays for, if anyone's.
    by_account: BTreeMap<PlayerId, Option<PlayerId>>,
}

impl Rows<'_> {
    /// An account that is deleted or removed has none, and neither has one that had lost its seat by then.
    fn new_row(&self, account: PlayerId) -> Option<PartyRow> {
        let seat = self.class.and_then(|class| class.seat_ever_held(account));
        if seat.is_some_and(|seat| !seat.owns(account, self.at, None)) {
            return None;
        }
        let Person { player, name, bot } = (self.person)(account)?;
        Some(PartyRow {
            player,
            name,
            bot,
            team: None,
            points: 0,
            gained: 0,
            right: 0,
            rank: 0,
            rank_before: 0,
        })
    }

    fn of(&mut self, account: PlayerId) -> Option<&mut PartyRow> {
        if !self.by_account.contains_key(&account) {
            let row = self.new_row(account).map(|row| self.by_player.entry(row.player).or_insert(row));
            self.by_account.insert(account, row.map(|row| row.player));
        }
        self.by_player.get_mut(self.by_account[&account].as_ref()?)
    }
}

impl PartyTable {
    pub(super) fn of(
        held: &Held,
        class: Option<&Class>,
        person: &dyn Fn(PlayerId) -> Option<Person>,
    ) -> PartyTable {
        let (plan, party) = (held.plan, held.party());
        let mut rows =
            Rows { class, person, at: plan.at, by_player: BTreeMap::new(), by_account: BTreeMap::new() };
        for member in party.iter().flat_map(|party| &party.members) {
            if let Some(row) = rows.of(member.player) {
                row.team = row.team.or(member.team);
            }
        }
        let (mut rounds, mut ends_after) = (Vec::new(), party.and_then(|party| party.ended_after));
        for parts in held.whole_rounds() {
            let mut answers = BTreeMap::<PlayerId, Marked>::new();
            for (account, marked) in parts.iter().flat_map(|part| &part.marked) {
                let Some(player) = rows.of(*account).map(|row| row.player) else { continue };
                // Two accounts of one seat earn no more than one.
                if answers.get(&player).is_none_or(|other| other.mark.points < marked.mark.points) {
                    answers.insert(player, marked.clone());
                }
            }
            for row in rows.by_player.values_mut() {
                let mark = answers.get(&row.player).map(|marked| marked.mark).unwrap_or_default();
                row.gained = mark.points.into();
                row.points += row.gained;
                row.right += usize::from(mark.is_right);
            }
            ends_after = ends_after.or(parts[0].last_of);
            rounds.push(ClosedRound { round: parts[0].round, task: parts[0].task.clone(), answers });
        }
        let mut rows = Vec::from_iter(rows.by_player.into_values());
        rank_rows(&mut rows);
        PartyTable {
            id: plan.id(),
            plan,
            title: party.and_then(|party| party.title.clone()),
            is_over: ends_after.is_some_and(|count| rounds.len() >= count),
            is_void: held.is_void(class),
            rounds,
            teams: teams(&rows),
            rows,
        }
    }

    pub fn row(&self, player: PlayerId) -> Option<&PartyRow> {
        self.rows.iter().find(|row| row.player == player)
    }
}

impl Replica {
    pub(super) fn person(&self, account: PlayerId) -> Option<Person> {
        let player = self.heir(account);
        let bot = self.roster.card(player).is_some_and(|card| card.bot);
        Some(Person { player, name: self.label(player)?, bot })
    }

    /// A class keeps its own parties even if the account that led them is removed, as a stolen one would be.
    pub(super) fn hides_party(&self, plan: PartyPlan) -> bool {
        self.hides(plan.leader) && !self.class().is_some_and(|class| class.owns_party(plan))
    }

    /// A party's table as it stands, once it has started. There is none if its leader has been removed.
    pub fn party_table(&self, id: PartyId) -> Option<PartyTable> {
        let held = self.party_records.get(id).filter(|held| !self.hides_party(held.plan))?;
        Some(PartyTable::of(held, self.class().map(Arc::as_ref), &|account| self.person(account)))
    }

    /// Every party that has started, the latest first.
    pub fn parties(&self) -> Vec<PartyPlan> {
        let mut plans = Vec::from_iter(self.party_records.plans().filter(|plan| !self.hides_party(*plan)));
        plans.sort_by_key(|plan| Reverse(plan.at));
        plans
    }
}
