//! Mutated records. `PARLOR_FUZZ=100` runs a hundred times as many.

use parlor_protocol::records::{Claim, Verified};
use parlor_protocol::replica::{MatchFilter, RunFilter, SortBy};
use parlor_protocol::steers_text;
use parlor_protocol::testing::{Fuzzer, arena_records, edited, key, party_records, resealed, unchecked};

use crate::classes::School;
use crate::golden;

#[test]
fn a_mutant_that_nobody_signed_is_refused() {
    let records =
        [golden::records(), golden::records_of_leaving(), golden::records_of_version_0_1()].concat();
    Fuzzer::each(20_000, |mut fuzzer| {
        let mutant = fuzzer.pick(&records).1.bytes();
        let mutant = fuzzer.mutate(mutant);
        let genuine = records.iter().any(|(_, record)| record.bytes() == mutant);
        assert_eq!(Verified::check(&mutant).is_ok(), genuine);
    });
}

/// Players can sign anything, so whatever passes must be safe to rank and to show.
#[test]
fn a_mutant_that_its_players_signed_is_refused_or_ranked() {
    let (records, keys) = (golden::records(), [key(1), key(2)]);
    let starts = records.iter().filter(|(name, _)| *name == "tournament").map(|(_, record)| record);
    let (mut replica, mut passed) = (crate::replica(starts), 0);
    let cup = replica.tournaments(None)[0].id();
    Fuzzer::each(10_000, |mut fuzzer| {
        let (record, mut body) = (&fuzzer.pick(&records).1, Vec::new());
        let unsigned = edited(record, |bytes| {
            *bytes = fuzzer.mutate(bytes);
            body = bytes.clone();
        });
        let read = match keys.iter().find(|key| record.claim().signers() == [key.player()]) {
            Some(key) => Verified::check(&resealed(record, key, |bytes| *bytes = body)),
            None => unchecked(&unsigned),
        };
        let Ok(mutant) = read else { return };
        assert_eq!(mutant.id() == record.id(), unsigned == record.bytes(), "one body has one id");
        match mutant.claim() {
            Claim::Match(played) => {
                assert_eq!(mutant.positions().unwrap().len(), usize::from(played.steps()) + 1)
            }
            Claim::Tournament(tournament) => {
                let bracket = crate::replica([&mutant]).bracket(tournament.plan.id()).unwrap();
                assert_eq!(bracket.ranking.len(), tournament.entrants.len());
            }
            Claim::Run(run) => assert_eq!(mutant.run().unwrap().moves.len(), run.steps),
            Claim::Profile(profile) => {
                assert!(profile.card.iter().all(|card| !card.name.to_string().contains(char::is_control)));
            }
            _ => {}
        }
        replica.merge(&mutant);
        assert!(replica.run_board(RunFilter::default()).len() <= keys.len());
        assert!(replica.bracket(cup).is_some_and(|bracket| bracket.ranking.len() >= 3));
        passed += 1;
    });
    assert!(passed > 500 && replica.match_board(None, false).len() <= keys.len(), "{passed}");
}

/// An organiser can sign anything too, and every screen must still be able to show the class.
#[test]
fn a_mutant_of_a_classes_record_is_refused_or_shown_as_plain_text() {
    let (school, records) = (School::eventful().records, golden::class_records());
    let (mut replica, mut passed) = (crate::replica(&school), 0);
    Fuzzer::each(10_000, |mut fuzzer| {
        let record = &fuzzer.pick(&records).1;
        let mutant = edited(record, |bytes| *bytes = fuzzer.mutate(bytes));
        assert_eq!(Verified::check(&mutant).is_ok(), mutant == record.bytes());
        let Ok(mutant) = unchecked(&mutant) else { return };
        passed += 1;
        if passed % 20 == 0 {
            replica = crate::replica(&school);
        }
        replica.merge(&mutant);
        let ledger = replica.ledger();
        let seats =
            ledger.board(MatchFilter::default(), SortBy::Rating).into_iter().map(|rated| rated.row.name);
        for name in seats.chain(replica.applicants().iter().map(|applicant| applicant.name.to_string())) {
            assert!(!name.contains(steers_text), "{name:?}");
        }
        assert!(ledger.suspects(0).len() <= 1 && replica.history(key(4).player()).len() <= 1);
    });
    assert!(passed > 500, "{passed}");
}

#[test]
fn a_mutant_of_an_arenas_record_is_refused_or_ranked() {
    let (records, mut passed) = (arena_records(1_800_000_000), 0);
    Fuzzer::each(5_000, |mut fuzzer| {
        let record = fuzzer.pick(&records);
        let Ok(mutant) = unchecked(&edited(record, |bytes| *bytes = fuzzer.mutate(bytes))) else { return };
        passed += 1;
        let others = records.iter().filter(|other| other.id() != record.id());
        let replica = crate::replica(others.chain([&mutant]));
        for plan in replica.tournaments(None) {
            let bracket = replica.bracket(plan.id()).unwrap();
            assert_eq!(replica.tournament_board(&bracket).len(), bracket.entrants.len());
            assert!(replica.tournament_results(&bracket).len() <= 1);
            assert!(!bracket.name.unwrap_or_default().contains(steers_text));
        }
    });
    assert!(passed > 250, "{passed}");
}

/// A leader can sign anything, and so can the players who are in league with them.
#[test]
fn a_mutant_of_a_partys_record_is_refused_or_ranked() {
    let (records, mut passed) = (party_records(1_800_000_000), 0);
    Fuzzer::each(5_000, |mut fuzzer| {
        let record = fuzzer.pick(&records);
        let mutant = edited(record, |bytes| *bytes = fuzzer.mutate(bytes));
        assert_eq!(Verified::check(&mutant).is_ok(), mutant == record.bytes());
        let Ok(mutant) = unchecked(&mutant) else { return };
        passed += 1;
        let others = records.iter().filter(|other| other.id() != record.id());
        let replica = crate::parties::named(others.chain([&mutant]));
        for plan in replica.parties() {
            let table = replica.party_table(plan.id()).unwrap();
            assert!(table.rows.is_sorted_by_key(|row| row.rank) && table.row(plan.leader).is_none());
            let right = table.rounds.iter().flat_map(|round| round.task.right_answers());
            assert!(!right.chain(table.title.as_deref()).any(|text| text.contains(steers_text)));
        }
    });
    assert!(passed > 250, "{passed}");
}
