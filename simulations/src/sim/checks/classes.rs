//! Every machine of a class shows the same class, and the right one.

use parlor_protocol::records::{Claim, Verified};
use parlor_protocol::replica::{MatchFilter, Replica, SortBy};

use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;
use crate::sim::place::CHARTER;

/// `ours` grew record by record, in whatever order they came. `rebuilt` has the same records by their
/// ids, and `all` those of every game.
pub(super) fn audit(
    findings: &mut Findings,
    machine: &Machine,
    ours: &Replica,
    rebuilt: &Replica,
    all: &Replica,
) {
    let results = |replica: &Replica| {
        let ledger = replica.ledger();
        (
            ledger.board(MatchFilter::default(), SortBy::Rating),
            ledger.results(MatchFilter::default(), usize::MAX),
        )
    };
    let board = ours.match_board(None, false);
    let is_true = ours.class().is_none_or(|class| {
        ours.contains(&CHARTER.id())
            && board.len() == class.seats.len()
            && board.iter().all(|row| row.tally == ours.tally(row.player, None, false))
    });
    if !is_true
        || ours.class() != all.class()
        || ours.applicants() != all.applicants()
        || results(ours) != results(rebuilt)
    {
        findings.fail(Rule::ClassesAgree, format!("machine {} shows {:?}", machine.number, ours.class()));
    }
}

/// Notes what the class has been through, and checks that the records of its organiser alone make it.
pub(super) fn survey(findings: &mut Findings, records: &[Verified], all: &Replica) {
    if all.roamers().next().is_some() {
        findings.count("account that roams");
    }
    let Some(class) = all.class() else { return };
    let mut without_others = Replica::default();
    for record in records {
        if !matches!(record.claim(), Claim::ClassRuling(_)) || record.claim().signers() == [class.organiser] {
            without_others.merge(record);
        }
    }
    if without_others.class() != all.class() {
        findings.fail(Rule::ClassesAgree, "an old organiser has a say".to_owned());
    }
    let is_inherited = |id| {
        let mut entrants = all.bracket(id).into_iter().flat_map(|bracket| bracket.entrants);
        entrants.any(|it| class.seat(it.player).is_some_and(|seat| seat.accounts().count() > 1))
    };
    let seen = [
        ("entrant's seat taken over", all.tournaments(None).iter().any(|plan| is_inherited(plan.id()))),
        ("class recovered", CHARTER.claim().signers() != [class.organiser]),
        ("seat taken over", class.seats.iter().any(|seat| seat.accounts().count() > 1)),
        ("player removed", !class.removed().is_empty()),
    ];
    for (what, _) in seen.into_iter().filter(|(_, happened)| *happened) {
        findings.count(what);
    }
    for result in all.ledger().results(MatchFilter::default(), usize::MAX) {
        findings.count(&format!("class result {}", result.uncounted.map_or("counted", |why| why.name())));
    }
}
