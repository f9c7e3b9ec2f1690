use super::PartyFilter;
use crate::RealName;
use crate::games::party::{Kind, Reply};
use crate::records::Verified;
use crate::replica::{ClassAct, Period, Replica, WhichSeat};
use crate::testing::{PlayedParty, act, charter, choice_task, key, profile, recovery_code};

const LEADER: u64 = 0;
const BOT: u64 = 9;

fn merge(replica: &mut Replica, records: Vec<Verified>) {
    for record in records {
        replica.merge(&Verified::check(record.bytes()).unwrap());
    }
}

/// Its players are P0 to P9.
fn room() -> Replica {
    let mut replica = Replica::default();
    merge(&mut replica, (0..=BOT).map(|who| profile(&key(who), &format!("P{who}"), who == BOT)).collect());
    replica
}

fn rule(replica: &mut Replica, by: u64, at: u32, ruling: ClassAct) {
    let records = act(replica, &key(by), at, ruling).unwrap();
    merge(replica, records);
}

/// Its seats are S1 to S3.
fn class() -> Replica {
    let mut replica = room();
    replica.merge(&charter(&key(LEADER), 1));
    let seat = |who| (key(who).player(), RealName::new(&format!("S{who}")).unwrap());
    rule(&mut replica, LEADER, 2, ClassAct::Enrol([1, 2, 3].map(seat).into()));
    replica
}

/// One question, which these get right in this order, and the others don't answer.
fn party(leader: u64, at: u32, right: &[u64], others: &[u64]) -> PlayedParty {
    PlayedParty::new(&key(leader), Kind::Questions, at, right.iter().chain(others).copied())
        .round(choice_task("1 + 1?", &["2", "3"], 0), right.iter().map(|who| (*who, Reply::Choice(0))))
}

/// Each row as its rank, its name, and points/wins/podiums/played.
fn rows(replica: &Replica, filter: PartyFilter) -> Vec<String> {
    let board = replica.party_ledger().board(filter).into_iter();
    board
        .map(|it| format!("{} {} {}/{}/{}/{}", it.rank, it.name, it.points, it.wins, it.podiums, it.played))
        .collect()
}

fn board(replica: &Replica) -> Vec<String> {
    rows(replica, PartyFilter::default())
}

#[test]
fn the_first_five_earn_points_and_the_board_tells_nothing_of_the_order_of_the_rest() {
    let boards = [[6, 7, 8], [8, 7, 6]].map(|rest| {
        let mut replica = room();
        merge(&mut replica, party(LEADER, 10, &[&[5, 4, 3, 2, 1], &rest[..]].concat(), &[]).records());
        board(&replica)
    });
    assert_eq!(boards[0], boards[1]);
    assert_eq!(
        boards[0][..5],
        ["1 P5 5/1/1/1", "2 P4 4/0/1/1", "3 P3 3/0/1/1", "4 P2 2/0/0/1", "5 P1 1/0/0/1"]
    );
    assert_eq!(boards[0][5..], ["6 P6 0/0/0/1", "7 P7 0/0/0/1", "8 P8 0/0/0/1"]);
}

#[test]
fn a_small_party_gives_less_and_a_place_with_no_score_gives_nothing() {
    let mut replica = room();
    merge(&mut replica, party(LEADER, 10, &[1, 2], &[]).records());
    merge(&mut replica, party(LEADER, 11, &[3], &[1, 2]).records());
    assert_eq!(board(&replica), ["1 P3 2/1/1/1", "2 P1 1/1/1/2", "3 P2 0/0/0/2"]);
    let period = Period { from: 10, until: 11 };
    assert_eq!(rows(&replica, PartyFilter { period, bots: false }), ["1 P1 1/1/1/1", "2 P2 0/0/0/1"]);
    assert!(replica.match_board(None, false).is_empty());
}

#[test]
fn a_void_party_and_one_with_no_round_count_nowhere() {
    let mut replica = room();
    merge(&mut replica, PlayedParty::new(&key(LEADER), Kind::Questions, 9, [1, 2]).records());
    let played = party(LEADER, 10, &[1, 2], &[]);
    merge(&mut replica, played.records());
    let before = replica.party_ledger();
    merge(&mut replica, played.voided().records());
    assert_eq!(before.tables(Period::default()).count(), 1);
    assert_eq!(replica.party_ledger().tables(Period::default()).count(), 0);
}

#[test]
fn a_party_that_a_bot_played_in_is_on_the_bots_board() {
    let mut replica = room();
    merge(&mut replica, party(LEADER, 10, &[BOT, 1], &[]).records());
    assert!(board(&replica).is_empty());
    assert_eq!(
        rows(&replica, PartyFilter { bots: true, ..PartyFilter::default() }),
        ["1 P9 1/1/1/1", "2 P1 0/0/0/1"]
    );
}

#[test]
fn a_class_counts_only_the_parties_that_its_organiser_led() {
    let mut replica = class();
    merge(&mut replica, party(LEADER, 10, &[1, 2], &[]).records());
    merge(&mut replica, party(3, 11, &[2, 1], &[]).records());
    assert_eq!(board(&replica), ["1 S1 1/1/1/1", "2 S2 0/0/0/1", "3 S3 0/0/0/0"]);
    let dates =
        |who| Vec::from_iter(replica.party_ledger().tables_of(key(who).player()).map(|it| it.plan.at));
    assert_eq!([LEADER, 1, 3].map(dates), [vec![10], vec![11, 10], vec![11]]);
}

#[test]
fn whoever_takes_a_class_back_inherits_its_parties_and_the_old_key_adds_and_voids_none() {
    let (mut replica, heir) = (class(), 8);
    let (counted, void) = (party(LEADER, 10, &[1, 2], &[]), party(LEADER, 11, &[2, 1], &[]).voided());
    let ids = [counted.id(), void.id()];
    merge(&mut replica, [counted.records(), void.records()].concat());
    rule(&mut replica, heir, 100, ClassAct::Recover(recovery_code()));
    merge(&mut replica, counted.voided().records());
    merge(&mut replica, party(LEADER, 12, &[3, 2], &[]).records());
    rule(&mut replica, heir, 101, ClassAct::Remove(key(LEADER).player()));
    assert_eq!(board(&replica), ["1 S1 1/1/1/1", "2 S2 0/0/0/1", "3 S3 0/0/0/0"]);
    assert_eq!(replica.party_ledger().tables_of(key(heir).player()).count(), 2);

    rule(&mut replica, heir, 102, ClassAct::VoidParty(ids[0], true));
    rule(&mut replica, heir, 103, ClassAct::VoidParty(ids[1], false));
    assert_eq!(board(&replica), ["1 S2 1/1/1/1", "2 S1 0/0/0/1", "3 S3 0/0/0/0"]);
    assert_eq!(ids.map(|id| replica.party_table(id).unwrap().is_void), [true, false]);
}

#[test]
fn a_seat_keeps_its_places_when_it_changes_hands_and_only_seats_have_rows() {
    let mut replica = class();
    let played = party(LEADER, 10, &[1, 2, BOT], &[]);
    merge(&mut replica, played.records());
    let seat = WhichSeat::HeldBy(key(1).player());
    rule(&mut replica, LEADER, 20, ClassAct::Admit(key(7).player(), RealName::new("S1").unwrap(), seat));
    assert_eq!(board(&replica), ["1 S1 2/1/1/1", "2 S2 1/0/1/1", "3 S3 0/0/0/0"]);
    let ledger = replica.party_ledger();
    assert_eq!(ledger.board(PartyFilter::default())[0].player, key(7).player());
    assert_eq!(ledger.tables(Period::default()).next(), replica.party_table(played.id()));
}
