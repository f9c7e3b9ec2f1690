//! Pairings and standings follow from the records alone.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlor_protocol::SecretKey;
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::{
    Decision, Fixture, Forfeit, Format, Invalid, Nonce, Plan, Terms, Tournament, TournamentRuling, Verified,
};
use parlor_protocol::replica::PairingState::{self, *};
use parlor_protocol::replica::{Bracket, Pairing, Replica};
use parlor_protocol::testing::{self, any_tournament, key, marked, resealed, terms};
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::{replica, seeded};

/// The formats whose pairings are drawn at the start.
const BRACKETED: &[Format] = &[Format::RoundRobin, Format::Knockout];

const WIN: &[usize] = &[0, 3, 1, 4, 2];
const DRAW: &[usize] = &[0, 4, 8, 1, 7, 6, 2, 5, 3];
const OPEN: &[usize] = &[0, 4];

static ORGANISER: LazyLock<SecretKey> = LazyLock::new(|| key(100));
static KEYS: LazyLock<Vec<SecretKey>> = LazyLock::new(|| (0..65).map(key).collect());

fn plan(format: Format) -> Plan {
    Plan { setup: Setup::TicTacToe, format, organiser: ORGANISER.player(), at: 1, nonce: Nonce([0; 16]) }
}

/// A tournament and its records. Players are named by seed.
struct Cup {
    plan: Plan,
    keys: Vec<&'static SecretKey>,
    records: Vec<Verified>,
    replica: Replica,
}

impl Cup {
    fn new(format: Format, count: usize) -> Cup {
        let plan = plan(format);
        let records = vec![testing::tournament(&ORGANISER, plan, &KEYS[..count])];
        let replica = replica(&records);
        let entrants = replica.bracket(plan.id()).unwrap().entrants;
        let keys = entrants.iter().map(|it| KEYS.iter().find(|key| key.player() == it.player).unwrap());
        Cup { plan, keys: keys.collect(), records, replica }
    }

    fn bracket(&self) -> Bracket {
        self.replica.bracket(self.plan.id()).unwrap()
    }

    fn add(&mut self, record: Verified) {
        self.replica.merge(&record);
        self.records.push(record);
    }

    fn terms(&self, seeds: [usize; 2], attempt: u8) -> Terms {
        let fixture = Some(Fixture { tournament: self.plan.id(), attempt });
        let keys = seeds.map(|seed| self.keys[seed]);
        Terms { fixture, ..terms(self.plan.setup, keys, self.records.len() as u32) }
    }

    fn play(&mut self, seeds: [usize; 2], attempt: u8, cells: &[usize]) -> Terms {
        let terms = self.terms(seeds, attempt);
        self.play_on(terms.clone(), seeds, cells);
        terms
    }

    fn play_on(&mut self, terms: Terms, seeds: [usize; 2], cells: &[usize]) {
        let keys = seeds.map(|seed| self.keys[seed]);
        self.add(marked(terms, keys, cells).seal(keys[0]).unwrap());
    }

    fn ruling(&self, signer: &SecretKey, seed: usize, round: u8, withdrawal: bool) -> TournamentRuling {
        let (tournament, player, at) = (self.plan.id(), self.keys[seed].player(), self.records.len() as u32);
        let decision =
            if withdrawal { Decision::Withdraw { round } } else { Decision::Walkover { player, round } };
        TournamentRuling { signer: signer.player(), at, tournament, version: 0, decision }
    }

    fn walkover(&mut self, signer: &SecretKey, seed: usize, round: u8) {
        self.add(self.ruling(signer, seed, round, false).sign(signer).unwrap());
    }

    fn withdraw(&mut self, seed: usize, round: u8) {
        self.add(self.ruling(self.keys[seed], seed, round, true).sign(self.keys[seed]).unwrap());
    }

    /// The pairing of two seeds, and its round.
    fn find(&self, seeds: [usize; 2]) -> (u8, Pairing) {
        let theirs = |it: &Pairing| seeds.iter().all(|seed| it.players.contains(&Some(*seed)));
        let mut rounds = (0..).zip(self.bracket().rounds);
        rounds.find_map(|(round, all)| Some((round, all.into_iter().find(theirs)?))).unwrap()
    }

    fn state(&self, seeds: [usize; 2]) -> PairingState {
        self.find(seeds).1.state
    }

    fn champion(&self) -> Option<usize> {
        let champion = self.bracket().champion()?.player;
        self.keys.iter().position(|key| key.player() == champion)
    }

    fn ready(&self) -> Vec<[usize; 2]> {
        let ready = self.bracket().rounds.into_iter().flatten().filter(|it| it.state == Ready);
        ready.map(|it| it.players.map(Option::unwrap)).collect()
    }
}

#[test]
fn in_a_round_robin_every_pair_meets_once_and_first_moves_are_shared_out() {
    for count in 3..=64 {
        let cup = Cup::new(Format::RoundRobin, count);
        let (rounds, pairs) = (cup.bracket().rounds, cup.ready());
        assert_eq!(rounds.len(), count - 1 + count % 2);
        for round in &rounds {
            let mut seated = Vec::from_iter(round.iter().flat_map(|it| it.players).flatten());
            seated.sort();
            assert!(seated.into_iter().eq(0..count), "{count} players, {round:?}");
        }
        let distinct = BTreeSet::from_iter(pairs.iter().map(|[a, b]| (a.min(b), a.max(b))));
        assert_eq!([pairs.len(), distinct.len()], [count * (count - 1) / 2; 2]);
        for seed in 0..count {
            let first = pairs.iter().filter(|pair| pair[0] == seed).count();
            assert!(first.abs_diff(count - 1 - first) <= 1, "seed {seed} of {count} starts {first}");
        }
    }
}

#[test]
fn a_round_robin_of_any_size_ends_with_a_champion() {
    for count in 3..=64 {
        let mut cup = Cup::new(Format::RoundRobin, count);
        let last = count - 1;
        // Withdrawals settle the rest, which saves signing 40,000 matches.
        (0..last - 2).for_each(|seed| cup.withdraw(seed, 0));
        for pair in [[last, last - 1], [last, last - 2], [last - 1, last - 2]] {
            assert_eq!(cup.champion(), None);
            cup.play(pair, 0, WIN);
        }
        let bracket = cup.bracket();
        assert_eq!((cup.champion(), &bracket.ranking[..3]), (Some(last), &[last, last - 1, last - 2][..]));
        assert_eq!(bracket.entrants[last].tally.wins as usize, count - 1);
    }
}

#[test]
fn in_a_knockout_top_seeds_get_the_byes_and_meet_last() {
    for count in 3..=64 {
        let (mut cup, mut played) = (Cup::new(Format::Knockout, count), 0);
        let bye = |it: &Pairing| if let Bye(seed) = it.state { Some(seed) } else { None };
        let byes = BTreeSet::from_iter(cup.bracket().rounds.iter().flatten().filter_map(bye));
        assert!(byes.into_iter().eq(0..count.next_power_of_two() - count), "{count}");
        while let ready @ [_, ..] = &cup.ready()[..] {
            assert_eq!(cup.champion(), None);
            for &[lower, higher] in ready {
                assert!(lower > higher, "the lower seed moves first");
                cup.play([higher, lower], 0, WIN);
                played += 1;
            }
        }
        let bracket = cup.bracket();
        assert_eq!((cup.champion(), played), (Some(0), count - 1));
        assert!(bracket.ranking.into_iter().eq(0..count), "{count}");
        assert_eq!(usize::from(cup.find([0, 1]).0), bracket.rounds.len() - 1);
    }
}

#[test]
fn a_pairing_counts_once_however_often_it_is_replayed() {
    for &format in BRACKETED {
        let mut cup = Cup::new(format, 4);
        cup.play([3, 0], 0, WIN);
        let before = cup.bracket();
        (1..20).for_each(|attempt| _ = cup.play([0, 3], attempt, WIN));
        assert_eq!((cup.bracket(), cup.state([0, 3])), (before, Won(3)));
        (0..20).for_each(|again| _ = cup.play([[0, 3], [3, 0]][again % 2], 0, WIN));
        let tallies = cup.bracket().entrants.into_iter().map(|it| it.tally.wins + it.tally.losses);
        assert_eq!(Vec::from_iter(tallies), [1, 0, 0, 1]);
    }
}

#[test]
fn a_friendly_another_game_or_another_tournament_settles_nothing() {
    let mut cup = Cup::new(Format::Knockout, 4);
    let (before, ours) = (cup.bracket(), cup.terms([3, 0], 0));
    let elsewhere = Fixture { tournament: plan(Format::RoundRobin).id(), attempt: 0 };
    for fixture in [None, Some(elsewhere)] {
        cup.play_on(Terms { fixture, ..ours.clone() }, [3, 0], WIN);
    }
    cup.play([0, 1], 0, WIN);
    assert_eq!(cup.bracket(), before);
    cup.play_on(Terms { setup: Game::Caro.setup(), ..ours }, [3, 0], &[0, 15, 1, 16, 2, 17, 3, 18, 4]);
    assert_eq!(cup.state([0, 3]), Ready);
}

#[test]
fn a_drawn_knockout_is_replayed_once_and_then_goes_to_the_higher_seed() {
    let mut cup = Cup::new(Format::Knockout, 4);
    for pair in [[3, 0], [2, 1]] {
        cup.play(pair, 0, DRAW);
        assert_eq!((cup.state(pair), cup.find(pair).1.attempt), (Ready, 1));
    }
    cup.play([0, 3], 1, DRAW);
    cup.play([2, 1], 1, WIN);
    assert_eq!([[0, 3], [1, 2], [0, 2]].map(|pair| cup.state(pair)), [Seeded(0), Won(2), Ready]);
}

#[test]
fn two_draws_of_one_attempt_are_one_draw() {
    let mut cup = Cup::new(Format::Knockout, 4);
    (0..2).for_each(|_| _ = cup.play([3, 0], 0, DRAW));
    assert_eq!(cup.state([0, 3]), Ready, "the higher seed has yet to move first");
}

#[test]
fn a_round_robin_ranks_by_points_then_wins_then_the_strength_of_those_beaten() {
    let mut cup = Cup::new(Format::RoundRobin, 4);
    [[3, 2], [2, 1], [3, 0], [1, 3], [2, 0], [0, 1]].into_iter().for_each(|pair| _ = cup.play(pair, 0, WIN));
    assert_eq!(cup.bracket().ranking, [3, 2, 1, 0]);
    let mut cup = Cup::new(Format::RoundRobin, 4);
    [[0, 1], [0, 2], [0, 3]].into_iter().for_each(|pair| _ = cup.play(pair, 0, DRAW));
    [[3, 2], [2, 1], [1, 3]].into_iter().for_each(|pair| _ = cup.play(pair, 0, WIN));
    assert_eq!((cup.state([0, 1]), cup.bracket().ranking), (Drawn, vec![1, 2, 3, 0]));
}

#[test]
fn an_unfinished_match_is_played_again_and_a_forfeit_settles_it() {
    let mut cup = Cup::new(Format::Knockout, 4);
    (0..3).for_each(|attempt| _ = cup.play([3, 0], attempt, OPEN));
    assert_eq!((cup.state([0, 3]), cup.find([0, 3]).1.attempt), (Ready, 3));
    let terms = cup.play([0, 3], 3, OPEN);
    cup.add(Forfeit::sign(cup.keys[0], &terms));
    assert_eq!(cup.state([0, 3]), Won(3));
    cup.add(Forfeit::sign(cup.keys[3], &terms));
    cup.play([2, 1], 0, WIN);
    assert_eq!((cup.state([0, 3]), cup.bracket().rounds[1][0].state), (Void, Bye(2)));
    assert_eq!(cup.champion(), Some(2));
}

#[test]
fn a_withdrawal_leaves_earlier_rounds_and_played_results_alone() {
    let mut cup = Cup::new(Format::Knockout, 8);
    cup.walkover(&ORGANISER, 7, 0);
    cup.play([4, 3], 0, WIN);
    cup.withdraw(0, 1);
    assert_eq!([[0, 7], [0, 4]].map(|pair| cup.state(pair)), [Walkover(0), Walkover(4)]);

    let mut cup = Cup::new(Format::RoundRobin, 4);
    let mut pairs = [[0, 1], [0, 2], [0, 3]];
    pairs.sort_by_key(|pair| cup.find(*pair).0);
    cup.play(pairs[2], 0, WIN);
    cup.withdraw(0, 1);
    assert_eq!(pairs.map(|pair| cup.state(pair)), [Ready, Walkover(pairs[1][1]), Won(0)]);
    assert_eq!(
        Vec::from_iter(cup.bracket().entrants.iter().map(|it| it.withdrawn)),
        [true, false, false, false]
    );
}

#[test]
fn no_bye_makes_a_champion_of_one_who_has_withdrawn() {
    let mut cup = Cup::new(Format::Knockout, 3);
    cup.withdraw(0, 1);
    [1, 2].into_iter().for_each(|seed| cup.withdraw(seed, 0));
    let bracket = cup.bracket();
    assert_eq!((bracket.rounds[0][0].state, bracket.is_over(), cup.champion()), (Bye(0), true, None));
}

#[test]
fn only_the_organiser_gives_a_walkover_and_never_over_a_played_result() {
    let mut cup = Cup::new(Format::Knockout, 4);
    [&KEYS[64], cup.keys[3], cup.keys[1]].into_iter().for_each(|signer| cup.walkover(signer, 0, 0));
    cup.walkover(&ORGANISER, 0, 1);
    assert_eq!(cup.state([0, 3]), Ready);
    cup.walkover(&ORGANISER, 0, 0);
    assert_eq!(cup.state([0, 3]), Walkover(3));
    cup.walkover(&ORGANISER, 3, 0);
    assert_eq!(cup.state([0, 3]), Void);
    cup.play([0, 3], 0, WIN);
    assert_eq!(cup.state([0, 3]), Won(0));

    let refused = |ruling: TournamentRuling, key| ruling.sign(key).unwrap_err();
    assert_eq!(refused(cup.ruling(&ORGANISER, 1, 64, true), &ORGANISER), Invalid::Rules);
    assert_eq!(refused(cup.ruling(&ORGANISER, 1, 64, false), &ORGANISER), Invalid::Rules);
    assert_eq!(refused(cup.ruling(&ORGANISER, 1, 0, false), cup.keys[2]), Invalid::Signature);
}

#[test]
fn a_tournament_needs_its_organiser_and_every_entrants_own_entry() {
    let (plan, other) = (plan(Format::Knockout), plan(Format::RoundRobin));
    let mut keys = Vec::from_iter(KEYS.iter());
    keys.sort_by_key(|key| key.player());
    let check = |field: &[usize], organiser, entries: &[(usize, Plan)]| {
        let body =
            Tournament { plan, entrants: field.iter().map(|at| keys[*at].player()).collect(), seconds: None };
        let entries = Vec::from_iter(entries.iter().map(|(at, plan)| (keys[*at], *plan)));
        Verified::check(&any_tournament(&body, organiser, &entries))
    };
    let entries = |field: &[usize]| Vec::from_iter(field.iter().map(|at| (*at, plan)));
    let sound = check(&[0, 1, 2], &ORGANISER, &entries(&[0, 1, 2])).unwrap();
    let mut wrong = [&[][..], &[0, 1], &[0, 1, 3], &[0, 2, 1], &[0, 1, 2, 3]].map(entries).to_vec();
    wrong.push(vec![(0, plan), (1, plan), (2, other)]);
    for entries in wrong {
        assert_eq!(check(&[0, 1, 2], &ORGANISER, &entries).unwrap_err(), Invalid::Signature);
    }
    assert_eq!(check(&[0, 1, 2], keys[0], &entries(&[0, 1, 2])).unwrap_err(), Invalid::Signature);
    for field in [vec![0, 1], vec![0, 1, 1], vec![0, 2, 1], (0..65).collect()] {
        assert_eq!(check(&field, &ORGANISER, &entries(&field)).unwrap_err(), Invalid::Rules);
    }
    assert_eq!(
        Verified::check(&resealed(&sound, &ORGANISER, |body| body[6] = b'x')).unwrap_err(),
        Invalid::Unknown
    );
}

/// Rival starts of both formats, and rival results and rulings for most pairings.
static RIVALS: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let rivals = |format| {
        let mut cup = Cup::new(format, 5);
        cup.add(testing::tournament(&ORGANISER, cup.plan, &KEYS[..4]));
        for (a, b) in (0..5).flat_map(|a| (0..5).map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let terms = cup.play([a, b], (a * b % 2) as u8, [WIN, DRAW, OPEN][(a + 2 * b) % 3]);
            match b {
                0 => cup.add(Forfeit::sign(cup.keys[a], &terms)),
                1 => cup.walkover(&ORGANISER, a, (a % 2) as u8),
                2 => cup.withdraw(a, 2),
                _ => {}
            }
        }
        cup.records
    };
    BRACKETED.iter().copied().flat_map(rivals).collect()
});

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_order_with_repeats_gives_one_bracket(
        (ours, theirs) in subsequence(RIVALS.clone(), RIVALS.len() / 2..RIVALS.len())
            .prop_flat_map(|records| (Just(records.clone()), Just([&records[..], &records].concat()).prop_shuffle()))
    ) {
        let [ours, theirs] = [ours, theirs].map(|records| replica(&records));
        prop_assert_eq!((ours.digest(), ours.tournaments(None)), (theirs.digest(), theirs.tournaments(None)));
        for id in BRACKETED.iter().map(|format| plan(*format).id()) {
            prop_assert_eq!(ours.bracket(id), theirs.bracket(id));
        }
    }
}

#[test]
fn only_those_who_have_played_stand_on_the_podium() {
    for &format in BRACKETED {
        let mut cup = Cup::new(format, 3);
        cup.withdraw(2, 0);
        cup.play([0, 1], 0, WIN);
        let bracket = cup.bracket();
        assert!(bracket.is_over());
        let podium = Vec::from_iter(bracket.podium().iter().map(|entrant| entrant.player));
        assert_eq!(podium, [0, 1].map(|seed| cup.keys[seed].player()));
    }
}
