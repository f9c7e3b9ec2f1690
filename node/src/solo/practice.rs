//! Memory practice: the sequence grows until two misses at one length.

use parlor_protocol::games::memory::{Alphabet, Recall};
use parlor_storage::accounts::SavedPractice;

const FIRST_LENGTH: usize = 3;
/// What still fits on a line of 80 columns with a space after each character.
const LAST_LENGTH: usize = 36;

/// One run of practice.
#[derive(Clone, Debug)]
pub struct Practice {
    alphabet: Alphabet,
    seed: [u8; 32],
    sequence: String,
    misses: u8,
    span: usize,
}

impl Practice {
    /// Starts with a short sequence. All of them follow from the seed.
    pub fn new(alphabet: Alphabet, seed: [u8; 32]) -> Practice {
        Practice {
            alphabet,
            seed,
            sequence: alphabet.draw(&seed).take(FIRST_LENGTH).collect(),
            misses: 0,
            span: 0,
        }
    }

    pub(crate) fn restore(saved: &SavedPractice, seed: [u8; 32]) -> Option<Practice> {
        let alphabet = Alphabet::ALL.iter().copied().find(|alphabet| alphabet.name() == saved.alphabet)?;
        let span = saved.span.min(LAST_LENGTH);
        let sequence = alphabet.draw(&seed).take(FIRST_LENGTH.max(span + 1)).collect();
        Some(Practice { alphabet, seed, sequence, misses: saved.misses, span })
    }

    pub(crate) fn saved(&self) -> SavedPractice {
        SavedPractice { alphabet: self.alphabet.name().to_owned(), span: self.span, misses: self.misses }
    }

    /// What its sequences are made of.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The sequence to recall next, or `None` once the run is over.
    pub fn sequence(&self) -> Option<&str> {
        (self.misses < 2 && self.span < LAST_LENGTH).then_some(&self.sequence)
    }

    /// Marks an answer, and draws the next sequence.
    pub fn answer(&mut self, text: &str) -> Option<Recall> {
        let recall = Recall::mark(self.sequence()?, text, self.alphabet);
        let length = self.sequence.len();
        if recall.exact {
            self.span = length;
            self.misses = 0;
        } else {
            self.misses += 1;
        }
        self.seed = blake3::hash(&self.seed).into();
        self.sequence = self.alphabet.draw(&self.seed).take(length + usize::from(recall.exact)).collect();
        Some(recall)
    }

    /// The longest sequence recalled in this run, or 0.
    pub fn span(&self) -> usize {
        self.span
    }

    /// The misses at the present length.
    pub fn misses(&self) -> u8 {
        self.misses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_until_two_misses_at_one_length() {
        let mut practice = Practice::new(Alphabet::Mixed, [1; 32]);
        let lengths = [true, false, true, false, true, false, false].map(|right| {
            let sequence = practice.sequence().unwrap().to_lowercase();
            let recall = practice.answer(if right { &sequence } else { "" }).unwrap();
            assert_eq!(recall.exact, right);
            sequence.len()
        });
        assert_eq!(lengths, [3, 4, 4, 5, 5, 6, 6]);
        assert_eq!((practice.sequence(), practice.span()), (None, 5));
        assert_eq!(practice.answer(""), None);
    }
}
