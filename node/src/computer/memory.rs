//! A memory that errs as a person's does.

use parlor_protocol::games::memory::{Alphabet, Table};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::level::{Level, Skill};

/// How quickly recall falls off around the span, per character.
const STEEPNESS: f64 = 1.2;

/// The answer to the round in play.
pub(super) fn answer(table: &Table, skill: Skill, random: &mut impl Rng) -> Option<String> {
    Some(recollect(table.sequence()?, Some(table.options().alphabet), skill, random))
}

/// What it types back of a sequence, or of a word, which has no alphabet.
pub(super) fn recollect(
    shown: &str,
    alphabet: Option<Alphabet>,
    skill: Skill,
    random: &mut impl Rng,
) -> String {
    match skill.span.or(span_of(skill.level)) {
        Some(span) => recall(shown, alphabet.unwrap_or(Alphabet::Letters), span, random),
        None => shown.to_owned(),
    }
}

/// The length that the level gets exactly right half the time.
fn span_of(level: Level) -> Option<u8> {
    match level {
        Level::Easy => Some(5),
        Level::Casual => Some(6),
        Level::Normal => Some(7),
        Level::Club => Some(8),
        Level::Hard => Some(9),
        Level::Expert => Some(11),
        Level::Master => Some(14),
        Level::Perfect => None,
    }
}

/// Recalls a sequence. Slips are swapped neighbours or wrong characters, mostly in the middle,
/// since people hold on to the start and the end.
fn recall(sequence: &str, alphabet: Alphabet, span: u8, random: &mut impl Rng) -> String {
    let mut answer = Vec::from_iter(sequence.chars());
    let excess = answer.len() as f64 - f64::from(span);
    if answer.len() < 2 || random.random_bool(1.0 / (1.0 + (STEEPNESS * excess).exp())) {
        return sequence.to_owned();
    }
    let mut slips = 0.0;
    while slips <= excess || answer.iter().copied().eq(sequence.chars()) {
        let mut place = || random.random_range(1..answer.len());
        let at = (place() + place()).div_ceil(2);
        match alphabet.characters().as_bytes().choose(random) {
            Some(wrong) if random.random_bool(0.5) => answer[at] = char::from(*wrong),
            _ => answer.swap(at - 1, at),
        }
        slips += 1.0;
    }
    answer.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn answers(length: usize) -> (String, Vec<String>) {
        let mut random = StdRng::seed_from_u64(1);
        let sequence: String = Alphabet::Letters.draw(&[3; 32]).take(length).collect();
        let answers = (0..1000).map(|_| recall(&sequence, Alphabet::Letters, 7, &mut random)).collect();
        (sequence, answers)
    }

    #[test]
    fn it_is_right_half_the_time_at_its_span() {
        let exact = |length| {
            let (sequence, answers) = answers(length);
            answers.iter().filter(|answer| **answer == sequence).count()
        };
        assert!(exact(4) > 940 && exact(7).abs_diff(500) < 60 && exact(11) < 30);
    }

    #[test]
    fn a_slip_in_a_word_leaves_its_other_letters_whole() {
        let (word, mut random) = ("nghiêng ngả", StdRng::seed_from_u64(1));
        let answer = recall(word, Alphabet::Letters, 1, &mut random);
        assert!(answer != word && answer.chars().count() == word.chars().count(), "{answer}");
        assert!(answer.chars().all(|letter| letter.is_ascii() || word.contains(letter)), "{answer}");
    }

    #[test]
    fn the_middle_goes_first() {
        let (sequence, answers) = answers(12);
        let right = |at: usize| answers.iter().filter(|answer| answer[at..=at] == sequence[at..=at]).count();
        assert!(right(0) > right(6) + 200 && right(11) > right(6) + 200);
    }
}
