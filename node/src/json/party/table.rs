//! `party.table`.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::PartyRefusal;
use parlor_protocol::replica::{ClosedRound, PartyRow, PartyTable, TeamRow};

use super::fields::{OwnResult, PartyStanding, PartyTableFields, TeamStanding};
use super::party_id;
use crate::client::{Client, Spread};
use crate::json::{Event, Problem};

/// The last round that counts, from 1, or 0.
pub(super) fn last_round(table: &PartyTable) -> usize {
    table.rounds.last().map_or(0, |closed| closed.round + 1)
}

/// The right choices, and how many picked each choice.
fn choices(closed: &ClosedRound) -> Option<(Vec<usize>, Vec<usize>)> {
    let counts = Vec::from_iter(Spread::of(closed).choices.iter().map(|picked| picked.count));
    (!counts.is_empty()).then(|| (closed.task.right_choices().to_vec(), counts))
}

fn own_result(row: &PartyRow, closed: &ClosedRound) -> OwnResult {
    let marked = closed.answers.get(&row.player);
    OwnResult {
        answered: marked.is_some(),
        right: marked.is_some_and(|marked| marked.mark.is_right),
        points: row.gained,
        rank: row.rank,
    }
}

pub(super) fn table_event(table: &PartyTable, me: Option<PlayerId>, over: bool) -> Event {
    let standing = |row: &PartyRow| PartyStanding {
        rank: row.rank,
        id: row.player.to_string(),
        name: row.name.clone(),
        points: row.points,
        team: row.team.map(|team| team + 1),
    };
    let team =
        |&TeamRow { team, players, points, rank }| TeamStanding { rank, team: team + 1, players, points };
    let closed = table.rounds.last();
    let (correct, spread) = closed.and_then(choices).unzip();
    Event::PartyTable(PartyTableFields {
        party: table.id.to_string(),
        round: last_round(table),
        standings: table.rows.iter().map(standing).collect(),
        teams: table.teams.iter().map(team).collect(),
        over,
        correct,
        spread,
        answers: closed.iter().flat_map(|it| it.task.right_answers()).map(str::to_owned).collect(),
        result: me.and_then(|me| Some(own_result(table.row(me)?, closed?))),
    })
}

/// The table of any party that this node has the records of.
pub(in crate::json) fn show(client: &Client, party: &str) -> Result<Event, Problem> {
    let id = party_id(party)?;
    let is_open = client.view().open_party(id).is_some();
    let missing = if is_open { PartyRefusal::NotStarted } else { PartyRefusal::NoParty };
    let table = client.node().query(move |replica| replica.party_table(id))?.ok_or(missing)?;
    Ok(table_event(&table, client.view().me(), table.is_over))
}
