//! No fork, truncation or withheld step gains a player anything.
//!
//! An honest player seals the match wherever it stops. The cheat holds all of their signatures
//! up to there, and may sign anything of their own.

use std::collections::BTreeSet;

use parlor_protocol::SecretKey;
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Action, Position, Setup, Side, Verdict};
use parlor_protocol::records::{Transcript, Verified};
use parlor_protocol::replica::{Merge, Outcome};
use parlor_protocol::testing::{key, terms};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{replica, seeded};

struct Table {
    keys: [SecretKey; 2],
    /// Signs as a bystander does, who can only put together what the players signed.
    nobody: SecretKey,
}

/// A moment of a match, with what each side could publish from it at any later time.
struct Moment {
    transcript: Transcript,
    /// One step on, in each way tried.
    next: Vec<Transcript>,
    /// The match cut off here, by each side.
    cut: [Vec<Verified>; 2],
    /// The records of `next`, which only the side to move can make.
    forks: Vec<Verified>,
}

impl Table {
    fn new() -> Table {
        Table { keys: [key(1), key(2)], nobody: key(3) }
    }

    fn start(&self, setup: Setup) -> Transcript {
        Transcript::new(terms(setup, self.keys.each_ref(), 1))
    }

    fn moment(&self, transcript: Transcript, actions: impl Iterator<Item = Action>) -> Moment {
        let mover = &self.keys[transcript.turn() as usize];
        let next = Vec::from_iter(actions.filter_map(|action| {
            let mut next = transcript.clone();
            next.act(mover, &action).is_ok().then_some(next)
        }));
        let cut = |key| [key, &self.nobody].into_iter().flat_map(|key| transcript.seal(key)).collect();
        let forks = next.iter().flat_map(|next| next.seal(mover)).collect();
        Moment { cut: self.keys.each_ref().map(cut), next, forks, transcript }
    }

    /// Checks a match that stops at the last of these moments, with either side as the cheat.
    fn check(&self, history: &[Moment]) {
        let (now, earlier) = history.split_last().unwrap();
        for cheat in Side::BOTH {
            let Some(honest) = now.cut[cheat.other() as usize].first() else { return };
            let held = replica([honest]);
            let outcome = |record: &Verified| {
                let player = self.keys[cheat as usize].player();
                replica([honest, record]).outcome(now.transcript.id(), player).unwrap()
            };
            let theirs = |moment: &&Moment| moment.transcript.turn() == cheat;
            let forks = earlier.iter().filter(theirs).flat_map(|moment| &moment.forks);
            for record in history.iter().flat_map(|moment| &moment.cut[cheat as usize]).chain(forks) {
                if let Merge::Replaced(_) = held.weigh(record) {
                    assert_eq!(
                        record.positions(),
                        honest.positions(),
                        "a fork or a part displaced the truth"
                    );
                }
            }
            if theirs(&now) && !now.forks.is_empty() {
                let (withheld, made) = (outcome(honest), Vec::from_iter(now.forks.iter().map(outcome)));
                match withheld {
                    Outcome::Unfinished => {}
                    Outcome::Win => assert!(made.contains(&Outcome::Win), "a win that no step keeps"),
                    _ => assert!(made.iter().all(|made| *made == withheld), "a late step undid {withheld:?}"),
                }
                let opponent = self.keys[cheat.other() as usize].player();
                let earned = |forks: &[Verified]| {
                    replica(forks.iter().chain([honest]))
                        .outcome(now.transcript.id(), opponent)
                        .unwrap()
                        .points()
                };
                let given = now.forks.chunks(1).map(earned).max();
                assert_eq!(Some(earned(&now.forks)), given, "a second last step took points back");
                if made.iter().all(|made| *made == Outcome::Loss) && self.is_near_its_end(now) {
                    assert_eq!(withheld, Outcome::Loss, "withholding escaped a certain loss");
                }
            }
        }
    }

    /// Whether each step here lets the opponent win on the spot, or the game is memory, where a
    /// certain loss counts however far off it is.
    fn is_near_its_end(&self, moment: &Moment) -> bool {
        let winner = Some(Verdict::Won(moment.transcript.turn().other()));
        moment.next.iter().all(|next| match next.position() {
            Position::TicTacToe(board) => board
                .successors()
                .any(|(_, board)| Position::TicTacToe(board).marks().unwrap().verdict() == winner),
            _ => true,
        })
    }

    fn walk(&self, transcript: Transcript, history: &mut Vec<Moment>, seen: &mut BTreeSet<String>) {
        if seen.insert(transcript.position().marks().unwrap().text()) {
            let moment = self.moment(transcript, (0..9).map(Action::Mark));
            let next = moment.next.clone();
            history.push(moment);
            self.check(history);
            next.into_iter().for_each(|next| self.walk(next, history, seen));
            history.pop();
        }
    }
}

/// Which record stays depends on step counts and the result on the position, so one history of
/// each position stands for all.
#[test]
fn in_any_position_of_tic_tac_toe() {
    let (table, mut seen) = (Table::new(), BTreeSet::new());
    table.walk(table.start(Setup::TicTacToe), &mut Vec::new(), &mut seen);
    assert_eq!(seen.len(), 5_478);
}

/// Answers with every number of characters right: the exact one, then one too long, then shorter.
fn answers(transcript: &Transcript) -> Vec<Action> {
    let Position::Memory(table) = transcript.position() else { panic!("not a memory match") };
    let Some(sequence) = table.sequence() else { return Vec::new() };
    let parts = (0..sequence.len()).map(|kept| sequence[..kept].to_owned());
    [sequence.to_owned(), format!("{sequence}0")].into_iter().chain(parts).map(Action::Answer).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn in_any_match_of_memory(
        mode in select(Mode::ALL),
        alphabet in select(Alphabet::ALL),
        choices in prop::array::uniform11(prop_oneof![Just(0), Just(2), 0..14usize]),
    ) {
        let (table, mut history) = (Table::new(), Vec::new());
        let mut transcript = table.start(Setup::Memory(Options::new(mode, alphabet)));
        for choice in choices {
            let answers = answers(&transcript);
            history.push(table.moment(transcript, answers.into_iter()));
            table.check(&history);
            let next = &history.last().unwrap().next;
            let Some(chosen) = next.get(choice % next.len().max(1)) else { break };
            transcript = chosen.clone();
        }
    }
}
