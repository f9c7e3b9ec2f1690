//! Ratings: the most probable strengths, given all results at once.
//!
//! The chance that A beats B is 1 / (1 + 10^((B − A) / 400)), and each rating has a normal prior.
//! The logarithm of the posterior is concave, so Newton's method finds its one peak. Every machine
//! does the same sums in the same order, with only operations that IEEE 754 fixes and `libm`'s own
//! `exp`, and so gets the very same bits.

use std::f64::consts::LN_10;
use std::fmt;

const MEAN: f64 = 1500.0;
/// Rating points in one unit of log odds, which is what the fit works in.
const SCALE: f64 = 400.0 / LN_10;
/// The curvature of a prior of ± 350.
const PRIOR: f64 = (SCALE / 350.0) * (SCALE / 350.0);
/// A rating is provisional while it is less sure than this.
const SURE_WITHIN: f64 = 110.0;
/// A pair who played more count as this many games at their mean score, so that throwing gains little.
const GAMES_PER_PAIR: u32 = 10;

/// While no strength moves further, a step can't overshoot enough to lose ground.
const LONGEST_STEP: f64 = 0.85;
/// A step this short leaves an error far below a hundredth of a point.
const LAST_STEP: f64 = 1e-4;
const MAX_STEPS: usize = 100;
/// Each step's equations are solved only until their residual's square has shrunk by this much.
const ROUGHLY: f64 = 1e-3;
const MAX_SWEEPS: usize = 200;

/// How good a player is, on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// 1500 for someone who hasn't played. 400 more than another is odds of 10 to 1.
    pub value: i32,
    /// Whether too few results are behind it.
    pub provisional: bool,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { value: MEAN as i32, provisional: true }
    }
}

/// A provisional one ends in `?`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.value, if self.provisional { "?" } else { "" }))
    }
}

/// One result, packed so that a million sort quickly: two players' places, and the lower one's halves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bout(u64);

impl Bout {
    /// `halves` is what the first player scored, from 0 to 2.
    pub(super) fn new([first, second]: [usize; 2], halves: u32) -> Bout {
        let (low, high, halves) =
            if first < second { (first, second, halves) } else { (second, first, 2 - halves) };
        Bout((low as u64) << 33 | (high as u64) << 2 | u64::from(halves))
    }

    fn pair(self) -> u64 {
        self.0 >> 2
    }
}

/// Two players who have met.
struct Pair {
    low: u32,
    high: u32,
    games: u32,
}

struct Model {
    pairs: Vec<Pair>,
    /// What each player scored, in those games.
    scores: Vec<f64>,
}

/// The logarithm of the posterior, around some strengths.
struct Shape {
    slopes: Vec<f64>,
    curvatures: Vec<f64>,
    /// How much each pair ties its two strengths together.
    ties: Vec<f64>,
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Model {
    fn new(players: usize, mut bouts: Vec<Bout>) -> Model {
        bouts.sort_unstable();
        let mut model = Model { pairs: Vec::new(), scores: vec![0.0; players] };
        for bouts in bouts.chunk_by(|one, other| one.pair() == other.pair()) {
            let pair = bouts[0].pair();
            let (low, high) = ((pair >> 31) as u32, (pair & 0x7fff_ffff) as u32);
            let games = GAMES_PER_PAIR.min(bouts.len() as u32);
            let halves: u64 = bouts.iter().map(|bout| bout.0 & 3).sum();
            let score = f64::from(games) * halves as f64 / (2 * bouts.len()) as f64;
            model.scores[low as usize] += score;
            model.scores[high as usize] += f64::from(games) - score;
            model.pairs.push(Pair { low, high, games });
        }
        model
    }

    fn measure(&self, strengths: &[f64], shape: &mut Shape) {
        let odds = Vec::from_iter(strengths.iter().copied().map(libm::exp));
        for (player, strength) in strengths.iter().enumerate() {
            shape.slopes[player] = self.scores[player] - PRIOR * strength;
            shape.curvatures[player] = PRIOR;
        }
        for (pair, tie) in self.pairs.iter().zip(&mut shape.ties) {
            let (low, high, games) = (pair.low as usize, pair.high as usize, f64::from(pair.games));
            let chance = odds[low] / (odds[low] + odds[high]);
            shape.slopes[low] -= games * chance;
            shape.slopes[high] -= games * (1.0 - chance);
            *tie = games * chance * (1.0 - chance);
            shape.curvatures[low] += *tie;
            shape.curvatures[high] += *tie;
        }
    }

    /// How much the slopes fall when the strengths move by `direction`.
    fn bend(&self, shape: &Shape, direction: &[f64]) -> Vec<f64> {
        let mut bent = Vec::from_iter(direction.iter().map(|part| PRIOR * part));
        for (pair, tie) in self.pairs.iter().zip(&shape.ties) {
            let pull = tie * (direction[pair.low as usize] - direction[pair.high as usize]);
            bent[pair.low as usize] += pull;
            bent[pair.high as usize] -= pull;
        }
        bent
    }

    /// Newton's step, by conjugate gradients, each scaled by its player's own curvature.
    fn step(&self, shape: &Shape) -> Vec<f64> {
        let scale =
            |residual: &[f64]| Vec::from_iter(residual.iter().zip(&shape.curvatures).map(|(a, b)| a / b));
        let mut step = vec![0.0; shape.slopes.len()];
        let mut residual = shape.slopes.clone();
        let mut direction = scale(&residual);
        let mut size = dot(&residual, &direction);
        let enough = size * ROUGHLY;
        for _ in 0..MAX_SWEEPS {
            if size <= enough {
                break;
            }
            let bent = self.bend(shape, &direction);
            let length = size / dot(&direction, &bent);
            for player in 0..step.len() {
                step[player] += length * direction[player];
                residual[player] -= length * bent[player];
            }
            let scaled = scale(&residual);
            let last_size = std::mem::replace(&mut size, dot(&residual, &scaled));
            for (part, scaled) in direction.iter_mut().zip(scaled) {
                *part = scaled + size / last_size * *part;
            }
        }
        step
    }
}

/// Each player's rating before rounding, and how far off it may be.
fn estimates(players: usize, bouts: Vec<Bout>) -> Vec<(f64, f64)> {
    let model = Model::new(players, bouts);
    let mut strengths = vec![0.0; players];
    let mut shape = Shape {
        slopes: vec![0.0; players],
        curvatures: vec![0.0; players],
        ties: vec![0.0; model.pairs.len()],
    };
    for _ in 0..MAX_STEPS {
        model.measure(&strengths, &mut shape);
        let step = model.step(&shape);
        let longest = step.iter().map(|part| part.abs()).fold(0.0, f64::max);
        let share = if longest > LONGEST_STEP { LONGEST_STEP / longest } else { 1.0 };
        for (strength, part) in strengths.iter_mut().zip(step) {
            *strength += share * part;
        }
        if longest < LAST_STEP {
            break;
        }
    }
    let estimate = |(strength, curvature): (f64, f64)| (MEAN + SCALE * strength, SCALE / curvature.sqrt());
    strengths.into_iter().zip(shape.curvatures).map(estimate).collect()
}

/// The rating of each of so many players. The order of the bouts doesn't matter, but the players' does.
pub(super) fn fit(players: usize, bouts: Vec<Bout>) -> Vec<Rating> {
    let rating =
        |(value, doubt): (f64, f64)| Rating { value: value.round() as i32, provisional: doubt > SURE_WITHIN };
    estimates(players, bouts).into_iter().map(rating).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::games::reference_data;

    fn chance(ours: f64, theirs: f64) -> f64 {
        1.0 / (1.0 + 10_f64.powf((theirs - ours) / 400.0))
    }

    fn values(players: usize, bouts: &[([usize; 2], u32)]) -> Vec<f64> {
        let bouts = bouts.iter().map(|(players, halves)| Bout::new(*players, *halves)).collect();
        estimates(players, bouts).into_iter().map(|(value, _)| value).collect()
    }

    /// At the peak, what each player scored beyond expectation is what their prior holds them back by.
    #[track_caller]
    fn assert_at_the_peak(players: usize, bouts: &[([usize; 2], u32)]) {
        let values = values(players, bouts);
        let mut slopes = Vec::from_iter(values.iter().map(|value| (MEAN - value) * SCALE / (350.0 * 350.0)));
        for ([first, second], halves) in bouts {
            let met = bouts.iter().filter(|(pair, _)| pair.contains(first) && pair.contains(second)).count();
            let surprise = f64::from(*halves) / 2.0 - chance(values[*first], values[*second]);
            slopes[*first] += surprise * (10.0 / met as f64).min(1.0);
            slopes[*second] -= surprise * (10.0 / met as f64).min(1.0);
        }
        assert!(slopes.iter().all(|slope| slope.abs() < 1e-4), "{slopes:?}");
    }

    #[test]
    fn any_results_give_the_most_probable_ratings() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..50 {
            let players = random.random_range(2..30);
            let mut bouts = Vec::new();
            for _ in 0..random.random_range(0..300) {
                let first = random.random_range(0..players);
                let second = (first + random.random_range(1..players)) % players;
                bouts.push((
                    [first, second],
                    if random.random_bool(0.7) { 2 * u32::from(first < second) } else { 1 },
                ));
            }
            assert_at_the_peak(players, &bouts);
        }
    }

    #[test]
    fn a_long_ladder_and_an_unbeaten_champion_are_fitted_too() {
        let ladder = Vec::from_iter((0..1000).map(|game| ([game / 10, game / 10 + 1], 2)));
        assert_at_the_peak(101, &ladder);
        let champion = Vec::from_iter((0..2000).map(|game| ([0, 1 + game / 10], 2)));
        assert_at_the_peak(201, &champion);
    }

    #[test]
    fn a_pair_counts_as_ten_games_at_their_mean_score() {
        let series = |wins, losses| [vec![([0, 1], 2); wins], vec![([0, 1], 0); losses]].concat();
        assert_eq!(values(2, &series(160, 40)), values(2, &series(8, 2)));
        assert!(values(2, &series(4, 1))[0] < values(2, &series(8, 2))[0]);
    }

    #[test]
    fn a_rating_is_provisional_until_its_doubt_is_110() {
        // Between equals, each game adds a quarter to the curvature: eight leave 115.9, and nine 109.95.
        let after_draws = |count| fit(3, vec![Bout::new([0, 1], 1); count]);
        assert_eq!(after_draws(8)[0], Rating { value: 1500, provisional: true });
        assert_eq!(after_draws(9)[0], Rating { value: 1500, provisional: false });
        assert_eq!(after_draws(9)[2], Rating::default());
    }

    #[test]
    #[ignore = "needs PARLOR_REFERENCE_DATA"]
    fn football_before_2023_gives_the_reference_ratings_which_predict_2023() {
        let reference = reference_data::read("football-ratings-2022.csv");
        let reference = Vec::from_iter(reference.lines().skip(1).map(|line| line.rsplit_once(',').unwrap()));
        let places = BTreeMap::from_iter(reference.iter().map(|(team, _)| *team).zip(0..));
        let (mut earlier, mut later) = (Vec::new(), Vec::new());
        for line in reference_data::read("football-2019-2023.csv").lines().skip(1) {
            let [date, first, second, score] = Vec::from_iter(line.split(','))[..] else { panic!("{line}") };
            let (teams, score) =
                ([first, second].map(|team| places.get(team).copied()), score.parse::<f64>().unwrap());
            if date < "2023" {
                earlier.push(Bout::new(teams.map(Option::unwrap), (2.0 * score) as u32));
            } else {
                later.push((teams, score));
            }
        }
        assert_eq!(earlier.len(), 3581);
        let ratings = fit(places.len(), earlier);
        for ((team, expected), rating) in reference.iter().zip(&ratings) {
            let error = f64::from(rating.value) - expected.parse::<f64>().unwrap();
            assert!(error.abs() < 0.52, "{team}: {rating}, not {expected}");
        }
        let value = |team: Option<usize>| team.map_or(MEAN, |team| ratings[team].value.into());
        let loss = |([first, second], score): &([Option<usize>; 2], f64)| {
            let chance = chance(value(*first), value(*second));
            -score * chance.ln() - (1.0 - score) * (1.0 - chance).ln()
        };
        let mean = later.iter().map(loss).sum::<f64>() / later.len() as f64;
        assert!((mean - 0.564).abs() < 0.001, "{mean}");
    }
}
