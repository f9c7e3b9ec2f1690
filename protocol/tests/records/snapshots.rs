//! A replica that is written out and read back.

use parlor_protocol::records::Verified;
use parlor_protocol::replica::Replica;
use parlor_protocol::testing::{Fuzzer, arena_records, key, party_records, win};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::merging::{standings, two_orders};
use crate::{golden, replica, seeded};

fn written(replica: &Replica) -> Vec<u8> {
    let mut bytes = Vec::new();
    replica.snapshot().write(&mut bytes).unwrap();
    bytes
}

fn every_kind() -> Vec<Verified> {
    golden::records()
        .into_iter()
        .chain(golden::records_of_leaving())
        .map(|(_, record)| record)
        .chain(arena_records(1_800_000_000))
        .chain(party_records(1_800_000_000))
        .collect()
}

fn everything(replica: &Replica) -> impl PartialEq + std::fmt::Debug + use<> {
    let brackets = Vec::from_iter(replica.tournaments(None).iter().map(|plan| replica.bracket(plan.id())));
    let players = [0, 1, 2].map(|n| key(n).player());
    let pages = players.map(|player| (replica.label(player), replica.runs(player), replica.evidence(player)));
    let tables = Vec::from_iter(replica.parties().iter().map(|plan| replica.party_table(plan.id())));
    (standings(replica), brackets, tables, pages, Vec::from_iter(replica.ids()))
}

#[test]
fn every_kind_of_record_comes_back() {
    let mut records = every_kind();
    // Enough for several blocks.
    records.extend((0..2100).map(|at| win([&key(1), &key(2)], at)));
    let original = replica(&records);
    let restored = Replica::restore(&mut &written(&original)[..]).unwrap();
    assert_eq!(everything(&restored), everything(&original));
    assert!(restored.ids().is_sorted() && restored.ids().count() == restored.len());
    assert_eq!(restored.tournaments(None).len(), 2);
    assert_eq!(restored.parties().len(), 3);
}

#[test]
fn another_versions_snapshot_is_refused() {
    let mut bytes = written(&Replica::default());
    assert!(Replica::restore(&mut &bytes[..]).is_some());
    let version = env!("CARGO_PKG_VERSION").as_bytes();
    let at = bytes.windows(version.len()).position(|window| window == version).unwrap();
    bytes[at] ^= 1;
    assert!(Replica::restore(&mut &bytes[..]).is_none());
}

#[test]
fn a_mutant_is_refused_or_safe_to_show_and_to_merge_into() {
    let records = every_kind();
    let good = written(&replica(&records));
    let mut passed = 0;
    Fuzzer::each(5_000, |mut fuzzer| {
        let Some(mut restored) = Replica::restore(&mut &fuzzer.mutate(&good)[..]) else { return };
        for record in &records {
            restored.merge(record);
        }
        everything(&restored);
        assert_eq!(restored.ids().count(), restored.len());
        passed += 1;
    });
    assert!(passed > 100, "{passed}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_snapshot_stands_still_and_then_catches_up((_, records) in two_orders(), at: Index) {
        let (earlier, later) = records.split_at(at.index(records.len()));
        let mut original = replica(earlier);
        let snapshot = original.snapshot();
        let merges = Vec::from_iter(later.iter().map(|record| original.merge(record)));

        let mut bytes = Vec::new();
        snapshot.write(&mut bytes).unwrap();
        let mut restored = Replica::restore(&mut &bytes[..]).unwrap();
        prop_assert_eq!(everything(&restored), everything(&replica(earlier)));
        prop_assert_eq!(Vec::from_iter(later.iter().map(|record| restored.merge(record))), merges);
        prop_assert_eq!(everything(&restored), everything(&original));
    }
}
