//! Made-up players and matches for this workspace's tests and benchmarks. Not a stable API.

use crate::games::{Action, Setup};
use crate::identity::Domain;
use crate::records::{Card, Nonce, Profile, Side, Terms, Transcript, Verified};
use crate::{Name, SecretKey};

/// The key of test player number `n`.
pub fn key(n: u64) -> SecretKey {
    SecretKey::from_seed(&Domain::Coin.hash(&[&n.to_le_bytes()]))
}

pub fn card(name: &str, bot: bool) -> Card {
    let name = Name::new(name).expect("a test's name is valid");
    Card { name, bot, epoch: 0 }
}

pub fn profile(key: &SecretKey, name: &str, bot: bool) -> Verified {
    Profile::sign(key, 1, Some(card(name, bot)))
}

/// Terms between two people, distinct for each `at`.
pub fn terms(setup: Setup, keys: [&SecretKey; 2], at: u32) -> Terms {
    let sides = keys.map(|key| Side { player: key.player(), bot: false, nonce: Nonce([0; 16]) });
    Terms { setup, at, sides }
}

/// A match after these moves.
pub fn marked(terms: Terms, keys: [&SecretKey; 2], cells: &[usize]) -> Transcript {
    let mut transcript = Transcript::new(terms);
    for (&cell, key) in cells.iter().zip(keys.iter().cycle()) {
        let made = transcript.act(key, &Action::Mark(cell));
        made.expect("a test's moves are legal");
    }
    transcript
}

/// The record of a tic-tac-toe match that the first key wins.
pub fn win(keys: [&SecretKey; 2], at: u32) -> Verified {
    let transcript = marked(terms(Setup::TicTacToe, keys, at), keys, &[0, 3, 1, 4, 2]);
    transcript.seal(keys[1]).expect("five steps make a record")
}

/// A file of third-party test data, where it has been put beside the checkout.
#[cfg(test)]
pub(crate) fn reference_data(file: &str) -> Option<String> {
    use std::io::Write;

    let path = format!("{}/../../shared/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).ok();
    if text.is_none() {
        // Unlike `eprintln!`, this isn't captured when the test passes.
        writeln!(std::io::stderr(), "skipped: {file} is absent").unwrap();
    }
    text
}
