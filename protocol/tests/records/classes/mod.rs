//! Classes: what their records add up to.

mod awards;
mod organisers;
mod points;
mod roll;
mod seats;

use parlor_protocol::games::Setup;
use parlor_protocol::records::{Forfeit, MatchId, Verified};
use parlor_protocol::replica::{ClassAct, ClassRefusal, MatchFilter, Replica, SortBy, WhichSeat};
use parlor_protocol::testing::{self, key, marked, profile, terms};
use parlor_protocol::{PlayerId, RealName};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const TEACHER: u64 = 0;
const AN: u64 = 1;
const BINH: u64 = 2;
const CHI: u64 = 3;
/// Accounts with no seat.
const NEW: u64 = 4;
const OTHER: u64 = 5;

const HOUR: u32 = 3600;
const DAY: u32 = 24 * HOUR;
/// 08:00 in Hanoi.
const MORNING: u32 = 20_000 * DAY + HOUR;

fn id(who: u64) -> PlayerId {
    key(who).player()
}

fn name(text: &str) -> RealName {
    RealName::new(text).unwrap()
}

/// A replica, its clock, and every record that it has been offered.
pub(crate) struct School {
    replica: Replica,
    pub(crate) records: Vec<Verified>,
    now: u32,
}

impl School {
    /// Six accounts, and no seat yet.
    fn founded() -> School {
        let mut school = School { replica: Replica::default(), records: Vec::new(), now: MORNING };
        school.take([testing::charter(&key(TEACHER), MORNING)]);
        let accounts = ["Teacher", "an", "binh", "chi", "fresh", "other"];
        school.take(accounts.iter().zip(0..).map(|(name, who)| profile(&key(who), name, false)));
        school
    }

    /// With seats for An, Bình and Chi.
    fn seated() -> School {
        let mut school = School::founded();
        for (who, real) in [(AN, "Lê An"), (BINH, "Vũ Bình"), (CHI, "Đỗ Chi")] {
            school.admit(who, real);
        }
        school
    }

    /// One record of each kind, and of each subject.
    pub(crate) fn eventful() -> School {
        let mut school = School::seated();
        let voided = school.win(AN, BINH);
        school.try_as(NEW, ClassAct::Ask(name("Lê An"))).unwrap();
        school.admit(NEW, "Lê An");
        for act in [ClassAct::Void(vec![voided], true), ClassAct::Remove(id(CHI)), ClassAct::Chat(false)] {
            school.rule(act);
        }
        school.try_as(OTHER, ClassAct::Recover(testing::recovery_code())).unwrap();
        school.take([testing::roaming_copy(&key(BINH), testing::ROOM, 3)]);
        school
    }

    fn take(&mut self, records: impl IntoIterator<Item = Verified>) {
        for record in records {
            self.replica.merge(&record);
            self.records.push(record);
        }
    }

    fn try_as(&mut self, who: u64, act: ClassAct) -> Result<(), ClassRefusal> {
        self.now += 1;
        let records = testing::act(&self.replica, &key(who), self.now, act)?;
        self.take(records);
        Ok(())
    }

    #[track_caller]
    fn rule(&mut self, act: ClassAct) {
        self.try_as(TEACHER, act).unwrap();
    }

    #[track_caller]
    fn admit(&mut self, who: u64, real: &str) {
        self.rule(ClassAct::Admit(id(who), name(real), WhichSeat::Named));
    }

    fn play(&mut self, setup: Setup, players: [u64; 2], cells: &[usize]) -> MatchId {
        self.now += 1;
        let keys = [&key(players[0]), &key(players[1])];
        let transcript = marked(terms(setup, keys, self.now), keys, cells);
        self.take(transcript.seal(keys[1]));
        transcript.id()
    }

    /// A win at tic-tac-toe that was fought for.
    fn win(&mut self, winner: u64, loser: u64) -> MatchId {
        self.play(Setup::TicTacToe, [winner, loser], &[0, 1, 4, 8, 3, 5, 6])
    }

    fn resign(&mut self, loser: u64, winner: u64) -> MatchId {
        let played = self.play(Setup::TicTacToe, [loser, winner], &[0, 4]);
        self.take([Forfeit::sign(
            &key(loser),
            &terms(Setup::TicTacToe, [&key(loser), &key(winner)], self.now),
        )]);
        played
    }

    /// Each seat's name and points, by name. Every order of arrival and a snapshot must give the same class.
    #[track_caller]
    fn board(&self) -> Vec<String> {
        let all = |replica: &Replica| {
            let (ledger, filter) = (replica.ledger(), MatchFilter::default());
            let results = (
                ledger.board(filter, SortBy::Rating),
                ledger.results(filter, usize::MAX),
                ledger.suspects(self.now),
            );
            (replica.class().cloned(), replica.applicants(), results)
        };
        let (mut records, mut random) = (self.records.clone(), ChaCha8Rng::seed_from_u64(1));
        for _ in 0..8 {
            records.shuffle(&mut random);
            let mut shuffled = Replica::default();
            for record in &records {
                shuffled.merge(record);
                // Looking in between must leave nothing stale behind.
                shuffled.class();
            }
            assert_eq!((all(&shuffled), shuffled.digest()), (all(&self.replica), self.replica.digest()));
        }
        let mut bytes = Vec::new();
        self.replica.snapshot().write(&mut bytes).unwrap();
        assert_eq!(all(&Replica::restore(&mut &bytes[..]).unwrap()), all(&self.replica));

        let board = self.replica.match_board(None, false);
        for row in &board {
            assert_eq!(
                row.tally,
                self.replica.tally(row.player, None, false),
                "the lobby differs from the board"
            );
        }
        let mut rows = Vec::from_iter(board.iter().map(|row| format!("{} {}", row.name, row.points)));
        rows.sort();
        rows
    }
}
