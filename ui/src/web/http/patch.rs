//! Telling a browser a view by what it shares with the last one, so that a move costs a few hundred bytes.
//!
//! Both ends cut the last view before each `<`. A patch is the new view, with `<START,END>` in place
//! of each run of those pieces. No tag starts with a digit, and any other `<` in a view is escaped.

use std::collections::HashMap;
use std::fmt::Write;

/// A shorter piece takes no more bytes than a reference to it, and is too common to say where we are.
const WORTH_FINDING: usize = 12;

enum Part<'a> {
    /// The first piece, and the one past the last.
    Kept(usize, usize),
    New(&'a str),
}

fn pieces(html: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in html.match_indices('<').map(|(at, _)| at).chain([html.len()]) {
        if end > start {
            pieces.push(&html[start..end]);
        }
        start = end;
    }
    pieces
}

pub(super) fn patch(old: &str, new: &str) -> String {
    let old = pieces(old);
    let mut places = HashMap::with_capacity(old.len());
    for (at, piece) in old.iter().enumerate().filter(|(_, piece)| piece.len() >= WORTH_FINDING) {
        places.entry(*piece).or_insert(at);
    }
    let mut parts = Vec::new();
    // A changed piece has most likely taken the place of one.
    let mut expected = 0;
    for piece in pieces(new) {
        let found =
            if old.get(expected) == Some(&piece) { Some(expected) } else { places.get(piece).copied() };
        match (found, parts.last_mut()) {
            (Some(at), Some(Part::Kept(_, end))) if *end == at => *end += 1,
            (Some(at), _) => parts.push(Part::Kept(at, at + 1)),
            (None, _) => parts.push(Part::New(piece)),
        }
        expected = found.unwrap_or(expected) + 1;
    }
    let mut patch = String::new();
    for part in parts {
        match part {
            Part::Kept(start, end) => _ = write!(patch, "<{start},{end}>"),
            Part::New(text) => patch.push_str(text),
        }
    }
    patch
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn apply(old: &str, patch: &str) -> String {
        let old = pieces(old);
        let kept = |piece: &str| {
            let (start, rest) = piece.strip_prefix('<')?.split_once(',')?;
            let end = rest.strip_suffix('>')?;
            Some(old[start.parse().ok()?..end.parse().ok()?].concat())
        };
        pieces(patch).into_iter().map(|piece| kept(piece).unwrap_or_else(|| piece.to_owned())).collect()
    }

    #[test]
    fn a_patch_turns_any_view_into_any_other() {
        let mut random = StdRng::seed_from_u64(1);
        let bits = ["<", "<li>", "</li>", "Thư", "<button data-cell=\"1\">", "<button data-cell=\"2\">"];
        for _ in 0..2_000 {
            let [old, new] = [(); 2].map(|()| {
                String::from_iter((0..random.random_range(0..20)).map(|_| *bits.choose(&mut random).unwrap()))
            });
            assert_eq!(apply(&old, &patch(&old, &new)), new, "{old}");
        }
    }

    #[test]
    fn one_changed_cell_is_all_that_is_sent() {
        let board = |marked| {
            let cell =
                |at| format!("<button data-cell=\"{at}\"{}></button>", if at == marked { " x" } else { "" });
            String::from_iter((0..225).map(cell))
        };
        assert_eq!(patch(&board(999), &board(7)), r#"<0,14><button data-cell="7" x><15,450>"#);
    }
}
