//! What a party's leader can and can't sign, and the table that follows.

use ciborium::Value;
use parlor_protocol::games::party::Kind;
use parlor_protocol::records::{Invalid, Verified};
use parlor_protocol::replica::{PartyTable, Replica};
use parlor_protocol::testing::{self, key, party_records, resealed};
use proptest::prelude::*;

use crate::golden::AT;

// The fields of a party's record, and those of a round's.
const VERSION: usize = 1;
const MEMBERS: usize = 3;
const IS_VOID: usize = 5;
const ROUND: usize = 1;
const PART: usize = 3;
const PARTS: usize = 4;
const TASK: usize = 5;
const SALT: usize = 6;
const TAKEN: usize = 7;

/// A replica of those records, in which the players have names.
pub(crate) fn named<'a>(records: impl IntoIterator<Item = &'a Verified>) -> Replica {
    let mut replica = crate::replica(records);
    for (number, name) in [(1, "An"), (2, "Bình"), (3, "Chi")] {
        replica.merge(&testing::profile(&key(number), name, false));
    }
    replica
}

/// The party of questions: its own record, a round with choices, and one that was typed.
fn quiz() -> [Verified; 3] {
    party_records(AT).first_chunk().cloned().unwrap()
}

fn table<'a>(records: impl IntoIterator<Item = &'a Verified>) -> PartyTable {
    let replica = named(records);
    let plan = replica.parties().into_iter().find(|plan| plan.kind == Kind::Questions).unwrap();
    replica.party_table(plan.id()).unwrap()
}

fn points(table: &PartyTable) -> Vec<(&str, u64)> {
    table.rows.iter().map(|row| (&*row.name, row.points)).collect()
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

/// The value that those positions lead to, through arrays and the values of maps.
fn at<'a>(value: &'a mut Value, path: &[usize]) -> &'a mut Value {
    path.iter().fold(value, |value, at| match value {
        Value::Map(entries) => &mut entries[*at].1,
        other => &mut list(other)[*at],
    })
}

/// The record with its body changed, as its leader signs it.
fn rewritten(record: &Verified, change: impl FnOnce(&mut Value)) -> Result<Verified, Invalid> {
    Verified::check(&resealed(record, &key(1), |bytes| {
        let mut body: Value = ciborium::from_reader(&bytes[..]).unwrap();
        change(&mut body);
        bytes.clear();
        ciborium::into_writer(&body, bytes).unwrap();
    }))
}

fn with(record: &Verified, path: &[usize], value: impl Into<Value>) -> Result<Verified, Invalid> {
    rewritten(record, |body| *at(body, path) = value.into())
}

#[test]
fn the_table_follows_from_the_answers_and_the_time_that_the_leader_added() {
    let table = table(&quiz());
    assert_eq!((points(&table), table.is_over), (vec![("Bình", 900), ("Chi", 850)], true));
    let teams = Vec::from_iter(table.teams.iter().map(|team| (team.team, team.points, team.rank)));
    assert_eq!(teams, [(0, 900, 1), (1, 850, 2)]);
}

#[test]
fn only_the_leader_signs_a_partys_records() {
    for record in party_records(AT) {
        assert_eq!(Verified::check(&resealed(&record, &key(1), |_| {})).unwrap().id(), record.id());
        assert_eq!(Verified::check(&resealed(&record, &key(2), |_| {})).err(), Some(Invalid::Signature));
    }
}

#[test]
fn a_leader_can_change_no_answer_and_nothing_that_it_was_to() {
    let [_, round, _] = quiz();
    let changes: [(&str, &[usize], Value); 7] = [
        ("the choice", &[TAKEN, 0, 0, 1, 0], 0.into()),
        ("the player's time", &[TAKEN, 0, 0, 2], 1.into()),
        ("the round", &[ROUND], 1.into()),
        ("the question", &[TASK, 0, 0, 0], "Số chẵn?".into()),
        ("its time", &[TASK, 0, 0, 1], 10.into()),
        ("the right choices", &[TASK, 0, 0, 2, 0, 1], vec![Value::from(1)].into()),
        ("the salt", &[SALT], vec![9_u8; 16].into()),
    ];
    for (what, path, value) in changes {
        assert_eq!(with(&round, path, value).err(), Some(Invalid::Signature), "{what}");
    }
}

#[test]
fn a_leader_can_count_no_answer_twice_and_put_nobody_in_a_party_unasked() {
    let [party, round, _] = quiz();
    for (record, field) in [(&party, MEMBERS), (&round, TAKEN)] {
        let twice = rewritten(record, |body| *at(body, &[field, 1]) = at(body, &[field, 0]).clone());
        assert_eq!(twice.err(), Some(Invalid::Rules));
    }
    let unasked = rewritten(&party, |body| {
        list(at(body, &[MEMBERS])).truncate(1);
        *at(body, &[MEMBERS, 0, 0]) = key(4).player().0.to_vec().into();
    });
    assert_eq!(unasked.err(), Some(Invalid::Signature));
}

#[test]
fn a_round_counts_only_with_all_its_parts_and_one_task() {
    let [party, round, typed] = quiz();
    let part = |of: &Verified, part: usize, answers: std::ops::Range<usize>| {
        let part = rewritten(of, |body| {
            for (field, value) in [(ROUND, 0), (PART, part as u64), (PARTS, 2)] {
                *at(body, &[field]) = value.into();
            }
            *at(body, &[TAKEN]) = list(at(body, &[TAKEN]))[answers].to_vec().into();
        });
        part.unwrap()
    };
    let (first, second, stray) = (part(&round, 0, 0..1), part(&round, 1, 1..2), part(&typed, 1, 0..0));
    assert_eq!(table([&party, &first, &second]), table([&party, &round]));
    for other in [&first, &stray] {
        assert_eq!(table([&party, &first, other]).rounds, []);
    }
}

#[test]
fn a_party_is_over_only_once_every_round_has_come() {
    let [party, round, last] = quiz();
    let are_over =
        [vec![&party, &round], vec![&party, &last], vec![&round, &last]].map(|it| table(it).is_over);
    assert_eq!(are_over, [false, false, true]);
}

/// The party's records, a later version of its own, and rivals for that and for a round.
fn rivals() -> Vec<Verified> {
    let [party, round, last] = quiz();
    let later = with(&party, &[VERSION], 2).unwrap();
    let (void, slower) = (with(&later, &[IS_VOID], true), with(&round, &[TAKEN, 0, 1], 9_000));
    vec![party, round, last, later, void.unwrap(), slower.unwrap()]
}

proptest! {
    #![proptest_config(crate::seeded(50))]

    #[test]
    fn a_leader_who_signs_rivals_still_leaves_one_table(shuffled in Just(rivals()).prop_shuffle()) {
        prop_assert_eq!(table(&shuffled), table(&rivals()));
        prop_assert_eq!(crate::replica(&shuffled).len(), 3);
    }
}
