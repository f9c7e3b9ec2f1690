//! Order and repeats make no difference.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Action, Game, Position, Setup};
use parlor_protocol::records::{Card, Forfeit, Profile, Run, Transcript, Verified};
use parlor_protocol::replica::{Merge, Replica, RunFilter};
use parlor_protocol::testing::{self, card, key, marked, terms};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::{replica, seeded};

/// Many records for few slots: forks, parts, forfeits, renamings, resets and a deletion.
static RIVALS: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let (keys, mut records) = ([0, 1, 2].map(key), vec![Profile::sign(&key(2), 0, None)]);
    for (number, key) in keys.iter().enumerate() {
        for (epoch, name, bot) in
            [(0, "Lan", false), (0, "LAN", false), (1, "Thư", false), (1, "Lan", number == 1)]
        {
            records.push(Profile::sign(key, epoch, Some(Card { epoch, ..card(name, bot) })));
        }
        for (epoch, moves, seconds) in [(0, 40, 1), (0, 40, 2), (0, 90, 1), (1, 20, 1)] {
            let run = Run { epoch, seconds, ..testing::run(key, Size::CLASSIC, moves) };
            records.push(run.sign(key).unwrap());
        }
        let pair = [key, &keys[(number + 1) % 3]];
        let forks = [&[0, 3][..], &[0, 4], &[0, 3, 1, 4], &[0, 3, 1, 4, 2], &[0, 3, 1, 4, 8]];
        let mut matches = forks.map(|cells| marked(terms(Setup::TicTacToe, pair, 1), pair, cells)).to_vec();
        let mut memory = Transcript::new(terms(Game::Memory.setup(), pair, 1));
        for step in 0..10 {
            let Position::Memory(table) = memory.position() else { panic!("not a memory match") };
            let answer = if step % 3 == 0 { "" } else { table.sequence().unwrap() };
            memory.act(pair[step % 2], &Action::Answer(answer.into())).unwrap();
            matches.extend((step % 4 == 1).then(|| memory.clone()));
        }
        records.extend(matches.iter().flat_map(|transcript| pair.map(|key| transcript.seal(key).unwrap())));
        records.extend(keys.iter().map(|key| Forfeit::sign(key, matches[0].terms())));
        records.push(Forfeit::sign(key, memory.terms()));
    }
    records
});

pub(crate) fn standings(replica: &Replica) -> impl PartialEq + std::fmt::Debug + use<> {
    let boards = [false, true].map(|bots| {
        let games = Game::ALL.iter().copied().map(Some).chain([None]);
        let filter = RunFilter { bots, ..RunFilter::default() };
        (Vec::from_iter(games.map(|game| replica.match_board(game, bots))), replica.run_board(filter))
    });
    (replica.digest(), boards, [0, 1, 2].map(|n| replica.history(key(n).player())))
}

/// Some of the rivals, and the same again in another order and with repeats.
pub(crate) fn two_orders() -> impl Strategy<Value = (Vec<Verified>, Vec<Verified>)> {
    let chosen = (subsequence(RIVALS.clone(), 1..RIVALS.len()), any::<[Index; 20]>());
    chosen.prop_flat_map(|(records, repeats)| {
        let again = records.iter().chain(repeats.iter().map(|at| at.get(&records))).cloned();
        (Just(records.clone()), Just(Vec::from_iter(again)).prop_shuffle())
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_order_with_repeats_gives_one_replica_and_one_board((ours, theirs) in two_orders()) {
        prop_assert_eq!(standings(&replica(&ours)), standings(&replica(&theirs)));
    }

    /// The standings change by increments, and a restart or a newcomer sees only what stayed.
    #[test]
    fn the_records_that_stay_rebuild_the_same_board((_, records) in two_orders()) {
        let (mut grown, mut disk) = (Replica::default(), BTreeMap::new());
        for record in &records {
            match grown.merge(record) {
                Merge::Known | Merge::Beaten => continue,
                Merge::Replaced(old) => prop_assert!(disk.remove(&old).is_some()),
                Merge::Added => {}
            }
            disk.insert(record.id(), record);
        }
        prop_assert_eq!(grown.len(), disk.len());
        prop_assert_eq!(standings(&grown), standings(&replica(disk.into_values())));
    }
}
