use parlor_protocol::RealName;
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::replica::ClassAct;
use parlor_protocol::testing::{PlayedParty, act, charter, choice_task, key, profile, typed_task};

use super::*;

fn typed(text: &str) -> Reply {
    Reply::Text(text.to_owned())
}

/// In a class whose roll is 4, 3, 2 and 1. Player 5 has no seat.
fn marksheet(party: &PlayedParty) -> Marksheet {
    let mut replica = Replica::default();
    replica.merge(&charter(&key(0), 1));
    for who in 0..=5 {
        replica.merge(&profile(&key(who), &format!("P{who}"), false));
    }
    let seat = |who| (key(who).player(), RealName::new(&format!("S{who}")).unwrap());
    let roll = act(&replica, &key(0), 2, ClassAct::Enrol([4, 3, 2, 1].map(seat).into())).unwrap();
    for record in roll.iter().chain(&party.records()) {
        replica.merge(record);
    }
    Marksheet::of(&replica, party.id(), &Calendar::now(None)).unwrap()
}

/// Player 4 is absent.
fn quiz() -> Marksheet {
    let choose = |choices: [(u64, usize); 3]| choices.map(|(who, at)| (who, Reply::Choice(at)));
    let party = PlayedParty::new(&key(0), Kind::Questions, 10, [1, 2, 3, 5])
        .round(choice_task("Cobalt?", &["Co", "CO", "co"], 0), choose([(1, 0), (2, 1), (3, 2)]))
        .round(typed_task("Capital?", "Hà Nội"), [(1, typed("Huế")), (2, typed("HUẾ")), (3, typed("Vinh"))])
        .round(typed_task("1 + 1?", "2"), [(1, typed("2"))]);
    marksheet(&party)
}

#[test]
fn every_seat_is_set_against_every_round_in_the_order_of_the_roll() {
    use Attempt::{Absent, Right, Unanswered, Wrong};
    let sheet = quiz();
    let row =
        |it: &Examinee| (it.name.clone(), [0, 1, 2].map(|round| it.attempt(&sheet.table.rounds[round])));
    let expected = [
        ("S4", [Absent; 3]),
        ("S3", [Wrong("co"), Wrong("Vinh"), Unanswered]),
        ("S2", [Wrong("CO"), Wrong("HUẾ"), Unanswered]),
        ("S1", [Right("Co"), Wrong("Huế"), Right("2")]),
        ("P5", [Unanswered; 3]),
    ];
    assert_eq!(
        Vec::from_iter(sheet.examinees.iter().map(row)),
        expected.map(|(name, row)| (name.to_owned(), row))
    );
}

#[test]
fn the_hardest_round_comes_first_with_the_mistake_that_several_made() {
    let sheet = quiz();
    let rounds = sheet.hardest_first();
    let counts = rounds.iter().map(|it| (it.round.round, it.right, it.wrong, it.unanswered));
    assert_eq!(Vec::from_iter(counts), [(1, 0, 3, 1), (0, 1, 2, 1), (2, 1, 0, 3)]);
    let mistakes =
        rounds.iter().map(|it| it.usual_mistake().map(|(text, given)| (text.to_lowercase(), given)));
    assert_eq!(Vec::from_iter(mistakes), [Some(("huế".to_owned(), 2)), None, None]);
}

#[test]
fn only_a_players_own_misses_are_theirs_to_practise_and_never_a_random_sequence() {
    let missed =
        |sheet: &Marksheet, who| Vec::from_iter(sheet.missed_by(key(who).player()).iter().map(|it| it.round));
    assert_eq!([1, 2, 4].map(|who| missed(&quiz(), who)), [vec![1], vec![0, 1, 2], vec![]]);
    let sequence = Task::Sequence { text: "1234".into(), alphabet: Alphabet::Digits };
    let memory = marksheet(&PlayedParty::new(&key(0), Kind::Memory, 10, [1, 2]).round(sequence, []));
    assert!(memory.has_answers() && missed(&memory, 1).is_empty());
}
