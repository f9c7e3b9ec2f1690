//! Matches that broke off: claims on them, and the organiser's awards.

use parlor_protocol::games::{Setup, Side};
use parlor_protocol::records::{Attendance, MatchId, Terms, Word};
use parlor_protocol::replica::{ClassAct, ClassRefusal, Outcome};
use parlor_protocol::testing::{self, key, marked, terms};

use super::{AN, BINH, CHI, OTHER, School, TEACHER, id};

const OPEN: [usize; 4] = [0, 4, 8, 1];

impl School {
    /// An moves first against Bình, and then each says a word or none.
    fn break_off(&mut self, leaving_loses: bool, cells: &[usize], words: [Option<Word>; 2]) -> MatchId {
        self.now += 1;
        let keys = [&key(AN), &key(BINH)];
        let terms = Terms { leaving_loses, ..terms(Setup::TicTacToe, keys, self.now) };
        self.take(marked(terms.clone(), keys, cells).seal(keys[0]));
        self.take(
            keys.into_iter().zip(words).filter_map(|(key, word)| Some(Attendance::sign(key, &terms, word?))),
        );
        terms.id()
    }

    fn an_in(&self, match_id: MatchId) -> Outcome {
        // That also compares every order of arrival, and a snapshot.
        self.board();
        self.replica.outcome(match_id, id(AN)).unwrap()
    }
}

#[test]
fn a_claim_wins_only_on_an_open_match_against_a_player_who_has_said_nothing() {
    use Outcome::{Loss, Unfinished, Win};
    use Word::{Claims, Left, Stayed};

    let cases: [(&[usize], _, _); 13] = [
        (&OPEN[..2], [Some(Claims(2)), None], Win),
        (&OPEN[..2], [None, Some(Claims(2))], Loss),
        (&OPEN[..2], [Some(Claims(2)), Some(Stayed)], Unfinished),
        (&OPEN[..2], [Some(Claims(2)), Some(Claims(2))], Unfinished),
        (&OPEN[..2], [Some(Stayed), None], Unfinished),
        (&OPEN[..2], [None, Some(Left)], Win),
        (&OPEN[..2], [Some(Left), Some(Left)], Unfinished),
        // The leaver's one later step changes nothing, and the claimant's own ends the claim.
        (&OPEN[..3], [None, Some(Claims(2))], Loss),
        (&OPEN[..3], [Some(Claims(2)), None], Unfinished),
        (&OPEN[..4], [None, Some(Claims(2))], Unfinished),
        (&OPEN[..2], [Some(Claims(9)), None], Unfinished),
        (&[0, 1, 4, 8, 6], [None, Some(Claims(5))], Win),
        (&[0, 1, 4, 8, 6], [Some(Left), None], Win),
    ];
    for (cells, words, outcome) in cases {
        let mut school = School::seated();
        let played = school.break_off(true, cells, words);
        assert_eq!(school.an_in(played), outcome, "{cells:?} {words:?}");
    }
}

#[test]
fn no_claim_changes_a_match_that_an_earlier_release_left_unfinished() {
    let mut school = School::seated();
    let played = school.break_off(false, &OPEN, [Some(Word::Claims(4)), None]);
    assert_eq!(school.an_in(played), Outcome::Unfinished);
}

#[test]
fn the_organiser_sees_disputed_and_unfinished_matches_and_can_award_one() {
    let mut school = School::seated();
    let won = school.win(AN, CHI);
    school.break_off(true, &OPEN, [Some(Word::Claims(4)), None]);
    let unfinished = school.break_off(true, &OPEN, [None, None]);
    let disputed = school.break_off(true, &OPEN, [Some(Word::Claims(4)), Some(Word::Stayed)]);
    let listed = |school: &School| {
        Vec::from_iter(school.replica.ledger().unsettled().iter().map(|it| (it.id, it.disputed, it.awarded)))
    };
    assert_eq!(listed(&school), [(disputed, true, false), (unfinished, false, false)]);

    let award = |id, winner| ClassAct::Award(id, winner);
    assert_eq!(school.try_as(AN, award(disputed, Some(Side::First))), Err(ClassRefusal::NotOrganiser));
    assert_eq!(school.try_as(TEACHER, award(won, Some(Side::Second))), Err(ClassRefusal::Decided));
    school.rule(award(disputed, Some(Side::Second)));
    school.rule(award(unfinished, Some(Side::First)));
    assert_eq!([disputed, unfinished].map(|id| school.an_in(id)), [Outcome::Loss, Outcome::Win]);
    school.rule(award(unfinished, None));
    assert_eq!(listed(&school), [(disputed, false, true), (unfinished, false, false)]);
}

#[test]
fn an_award_outlasts_taking_the_class_back_and_the_old_organiser_gives_no_more() {
    let mut school = School::seated();
    let [kept, late] = [(); 2].map(|()| school.break_off(true, &OPEN, [None, None]));
    school.rule(ClassAct::Award(kept, Some(Side::First)));
    let by_thief =
        testing::act(&school.replica, &key(TEACHER), school.now, ClassAct::Award(late, Some(Side::First)));
    school.try_as(OTHER, ClassAct::Recover(testing::recovery_code())).unwrap();
    school.take(by_thief.unwrap());
    assert_eq!([kept, late].map(|id| school.an_in(id)), [Outcome::Win, Outcome::Unfinished]);
}

#[test]
fn a_void_match_counts_in_no_arena_until_it_is_restored() {
    let mut school = School::seated();
    school.take(testing::arena_records(school.now));
    let arena = school.replica.tournaments(None)[0].id();
    let shown = |school: &School| {
        let bracket = school.replica.bracket(arena).unwrap();
        let points = bracket.entrants.iter().map(|entrant| entrant.points.halves).sum::<u32>();
        (points, school.replica.tournament_results(&bracket).len(), bracket.podium().len())
    };
    let played = school.replica.bracket(arena).unwrap().matches;
    school.rule(ClassAct::Void(played.clone(), true));
    assert_eq!(shown(&school), (0, 0, 0));
    school.rule(ClassAct::Void(played, false));
    assert_eq!(shown(&school), (4, 1, 2));

    school.rule(ClassAct::Remove(id(AN)));
    assert_eq!(school.replica.tournaments(None), [], "its organiser has been removed");
}
