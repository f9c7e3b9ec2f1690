//! The memory game: both players see a sequence, it vanishes, and both type it back.

use std::cmp::Ordering;
use std::time::Duration;

use super::rules::{About, Action, Illegal, Points, Rules, Side, Verdict};
use crate::identity::Domain;

/// The rounds of a match, at most.
pub const ROUNDS: usize = 5;
/// What is kept of an answer. It is twice the longest sequence, so a cut answer is never exact.
const MAX_ANSWER: usize = 24;

/// How a match is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// More characters right, over all five rounds.
    #[default]
    Ladder = 0,
    /// The first round that just one player gets exactly right.
    Duel = 1,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = &[Mode::Ladder, Mode::Duel];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Ladder => "ladder",
            Mode::Duel => "duel",
        }
    }

    fn lengths(self) -> [usize; ROUNDS] {
        match self {
            Mode::Ladder => [4, 6, 8, 10, 12],
            Mode::Duel => [7, 8, 9, 10, 11],
        }
    }
}

/// The characters that sequences are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alphabet {
    /// 0 to 9.
    #[default]
    Digits = 0,
    /// Consonants that form no word, and that a Telex or VNI keyboard leaves alone.
    Letters = 1,
    /// Those letters, and the digits that look like none of them.
    Mixed = 2,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: &[Alphabet] = &[Alphabet::Digits, Alphabet::Letters, Alphabet::Mixed];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Alphabet::Digits => "digits",
            Alphabet::Letters => "letters",
            Alphabet::Mixed => "mixed",
        }
    }

    /// Its characters.
    pub fn characters(self) -> &'static str {
        match self {
            Alphabet::Digits => "0123456789",
            Alphabet::Letters => "BCFGHJKLMNPQRSTVXZ",
            Alphabet::Mixed => "BCFGHJKLMNPQRSTVXZ3479",
        }
    }

    /// Recall points for each character of an exact answer.
    pub fn weight(self) -> u32 {
        match self {
            Alphabet::Digits => 1,
            Alphabet::Letters => 2,
            Alphabet::Mixed => 3,
        }
    }

    /// The endless sequence that a seed gives. Each byte of the seed's hash stream picks a
    /// character, unless it is among the top few that would favour some.
    pub fn draw(self, seed: &[u8; 32]) -> impl Iterator<Item = char> + use<> {
        let characters = self.characters().as_bytes();
        let mut stream = Domain::Sequences.hasher().update(seed).finalize_xof();
        let blocks = std::iter::repeat_with(move || {
            let mut block = [0; 64];
            stream.fill(&mut block);
            block
        });
        (blocks.flatten().map(usize::from))
            .filter(|byte| *byte < 256 - 256 % characters.len())
            .map(|byte| characters[byte % characters.len()].into())
    }
}

/// The options of a memory match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// How it is won.
    pub mode: Mode,
    /// What its sequences are made of.
    pub alphabet: Alphabet,
}

impl Options {
    /// Options with that mode and alphabet.
    pub fn new(mode: Mode, alphabet: Alphabet) -> Options {
        Options { mode, alphabet }
    }

    pub(super) fn to_bytes(self) -> [u8; 2] {
        [self.mode as u8, self.alphabet as u8]
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Options> {
        let [mode, alphabet] = <[u8; 2]>::try_from(bytes).ok()?.map(usize::from);
        Some(Options::new(*Mode::ALL.get(mode)?, *Alphabet::ALL.get(alphabet)?))
    }
}

/// How long a sequence of that length shows.
pub fn show_time(length: usize) -> Duration {
    Duration::from_millis(1000 + 400 * length as u64)
}

/// An answer as it is compared: in capitals, with no spaces, and `?` for what no alphabet holds.
pub fn normalise(answer: &str) -> String {
    let typed = answer.chars().filter(|c| !c.is_whitespace());
    let plain = typed.map(|c| if c.is_ascii_alphanumeric() { c } else { '?' });
    plain.map(|c| c.to_ascii_uppercase()).collect()
}

/// One player's answer to one sequence, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recall {
    /// The answer, normalised.
    pub answer: String,
    /// How many characters are right, in their place.
    pub correct: usize,
    /// Whether it is the sequence and nothing else.
    pub exact: bool,
    /// The recall points that it earns.
    pub points: u32,
}

impl Recall {
    /// Marks an answer as typed.
    pub fn mark(sequence: &str, answer: &str, alphabet: Alphabet) -> Recall {
        let answer = normalise(answer);
        let pairs = sequence.bytes().zip(answer.bytes());
        let correct = pairs.filter(|(shown, typed)| shown == typed).count();
        let exact = answer == sequence;
        Recall { answer, correct, exact, points: u32::from(exact) * correct as u32 * alphabet.weight() }
    }
}

/// A round that both players have answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round<'a> {
    /// What was shown.
    pub sequence: &'a str,
    /// The answers, by side.
    pub answers: &'a [Recall; 2],
}

/// A memory match. It gives away no answer before both are in, and no later sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    options: Options,
    sequences: [String; ROUNDS],
    answers: Vec<Recall>,
}

/// An answer, as far as the verdict cares: characters right, and whether it was exact.
type Score = (usize, bool);

impl Table {
    pub(super) fn new(options: Options, seed: &[u8; 32]) -> Table {
        let mut characters = options.alphabet.draw(seed);
        let lengths = options.mode.lengths();
        Table {
            options,
            sequences: lengths.map(|length| characters.by_ref().take(length).collect()),
            answers: Vec::new(),
        }
    }

    /// The match's options.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The rounds that both players have answered.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = Round<'_>> + ExactSizeIterator {
        (self.sequences.iter().zip(self.answers.as_chunks().0))
            .map(|(sequence, answers)| Round { sequence, answers })
    }

    /// The sequence of the round in play.
    pub fn sequence(&self) -> Option<&str> {
        let sequence = self.sequences.get(self.rounds().len())?;
        self.played_out().is_none().then_some(sequence)
    }

    /// Each side's recall points so far.
    pub(super) fn recall(&self) -> [Points; 2] {
        let nobody_exact = self.answers.iter().all(|recall| !recall.exact);
        let consolation = u32::from(nobody_exact && self.played_out().is_some());
        [0, 1].map(|side| {
            let earned: u32 = self.rounds().map(|round| round.answers[side].points).sum();
            Points { halves: 2 * earned + consolation }
        })
    }

    fn scores(&self) -> Vec<Score> {
        let score = |recall: &Recall| (recall.correct, recall.exact);
        self.answers.iter().map(score).collect()
    }

    fn judge(&self, scores: &[Score]) -> Option<Verdict> {
        let rounds = scores.as_chunks::<2>().0;
        let total = |side: usize| rounds.iter().map(|round| round[side].0).sum::<usize>();
        let lead = match self.options.mode {
            Mode::Duel => match rounds.iter().find(|[first, second]| first.1 != second.1) {
                Some([first, second]) => first.1.cmp(&second.1),
                None if rounds.len() < ROUNDS => return None,
                None => Ordering::Equal,
            },
            Mode::Ladder if rounds.len() < ROUNDS => return None,
            Mode::Ladder if scores.iter().all(|(_, exact)| !exact) => Ordering::Equal,
            Mode::Ladder => total(0).cmp(&total(1)),
        };
        Some(match lead {
            Ordering::Greater => Verdict::Won(Side::First),
            Ordering::Less => Verdict::Won(Side::Second),
            Ordering::Equal => Verdict::Drawn,
        })
    }

    /// The verdict that all ways of answering on lead to, if they agree. A verdict moves one way
    /// with each count, so the extremes stand for every answer between them.
    fn certain(&self, scores: &mut Vec<Score>) -> Option<Verdict> {
        if let Some(verdict) = self.judge(scores) {
            return Some(verdict);
        }
        let length = self.sequences[scores.len() / 2].len();
        let mut agreed = None;
        for score in [(0, false), (length, false), (length, true)] {
            scores.push(score);
            let verdict = self.certain(scores)?;
            scores.pop();
            if *agreed.get_or_insert(verdict) != verdict {
                return None;
            }
        }
        agreed
    }
}

impl Rules for Table {
    fn about() -> About {
        About { name: "memory", in_rounds: true, thrown_within: 0 }
    }

    fn step_for(&self, action: &Action) -> Result<Vec<u8>, Illegal> {
        match action {
            Action::Answer(text) => Ok(normalise(text).bytes().take(MAX_ANSWER).collect()),
            Action::Mark(_) => Err(Illegal::Foreign),
        }
    }

    fn next_side(&self) -> Side {
        Side::after(self.answers.len())
    }

    fn apply(&mut self, step: &[u8]) -> Result<(), Illegal> {
        let sequence = self.sequence().ok_or(Illegal::Over)?;
        let normal = |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'?');
        if step.len() > MAX_ANSWER || !step.iter().all(normal) {
            return Err(Illegal::Foreign);
        }
        let answer = String::from_utf8_lossy(step);
        let recall = Recall::mark(sequence, &answer, self.options.alphabet);
        self.answers.push(recall);
        Ok(())
    }

    fn legal_actions(&self) -> Vec<Action> {
        let Some(sequence) = self.sequence() else { return Vec::new() };
        (0..=sequence.len()).map(|right| Action::Answer(sequence[..right].to_owned())).collect()
    }

    fn steps(&self) -> usize {
        2 * self.rounds().len()
    }

    fn played_out(&self) -> Option<Verdict> {
        self.judge(&self.scores())
    }

    fn decided(&self) -> Option<Verdict> {
        self.certain(&mut self.scores())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: usize = 99;

    /// Each number is an answer: the first so many characters of its sequence.
    fn table(mode: Mode, alphabet: Alphabet, answers: &[usize]) -> Table {
        let mut table = Table::new(Options::new(mode, alphabet), &[7; 32]);
        for &kept in answers {
            let answer: Vec<u8> = table.sequence().unwrap().bytes().take(kept).collect();
            table.apply(&answer).unwrap();
        }
        table
    }

    fn halves(table: &Table) -> [u32; 2] {
        table.recall().map(|points| points.halves)
    }

    #[test]
    fn a_ladder_goes_to_more_characters_right() {
        let ladder = table(Mode::Ladder, Alphabet::Mixed, &[ALL, 3, ALL, 5, 0, 7, 0, 9, 0, 0]);
        assert_eq!(ladder.played_out(), Some(Verdict::Won(Side::Second)));
        assert_eq!(halves(&ladder), [2 * (4 + 6) * 3, 0]);
        let tie = table(Mode::Ladder, Alphabet::Digits, &[ALL; 10]);
        assert_eq!((tie.played_out(), halves(&tie)), (Some(Verdict::Drawn), [80; 2]));
    }

    #[test]
    fn a_duel_ends_at_the_first_round_that_just_one_gets() {
        let mut duel = table(Mode::Duel, Alphabet::Letters, &[ALL, ALL, 2, 7, 8, ALL]);
        assert_eq!(duel.played_out(), Some(Verdict::Won(Side::Second)));
        assert_eq!(halves(&duel), [2 * 7 * 2, 2 * (7 + 9) * 2]);
        assert_eq!(duel.apply(b""), Err(Illegal::Over));
    }

    #[test]
    fn with_no_exact_answer_it_is_a_draw_worth_half_a_point() {
        for &mode in Mode::ALL {
            let table = table(mode, Alphabet::Digits, &[3, 0, 3, 0, 3, 0, 3, 0, 3, 0]);
            assert_eq!((table.played_out(), halves(&table)), (Some(Verdict::Drawn), [1; 2]));
        }
    }

    #[test]
    fn it_is_decided_when_no_answer_could_change_it() {
        let decided = |answers| table(Mode::Ladder, Alphabet::Digits, answers).decided();
        let first = Some(Verdict::Won(Side::First));
        assert_eq!(decided(&[ALL, 0, ALL, 0, 3, 0, 0, 0]), first);
        assert_eq!(decided(&[ALL, 0, ALL, 0, 2, 0, 0, 0]), None);
        assert_eq!(decided(&[ALL, 0, ALL, 0, 2, 0, 0, 0, 1]), first);
        // Far ahead, yet a draw if nobody ever answers exactly.
        assert_eq!(decided(&[3, 0, 5, 0, 7, 0, 9, 0]), None);
    }

    #[test]
    fn case_and_spaces_do_not_matter_but_extra_characters_do() {
        assert!(Recall::mark("BC34", " b c\t3 4", Alphabet::Mixed).exact);
        let long = Recall::mark("BC34", "BC344", Alphabet::Mixed);
        assert_eq!((long.correct, long.exact, long.points), (4, false, 0));
        assert_eq!(normalise("đ\u{1b}x"), "??X");
    }

    #[test]
    fn a_lone_answer_stays_hidden() {
        let table = table(Mode::Ladder, Alphabet::Digits, &[ALL]);
        assert_eq!((table.rounds().len(), halves(&table)), (0, [0; 2]));
    }

    #[test]
    fn every_character_is_as_likely() {
        for &alphabet in Alphabet::ALL {
            let characters = alphabet.characters();
            let drawn: String = alphabet.draw(&[1; 32]).take(20_000 * characters.len()).collect();
            for c in characters.chars() {
                assert!(drawn.matches(c).count().abs_diff(20_000) < 450, "{c}");
            }
        }
    }
}
