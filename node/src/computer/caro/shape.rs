//! What a mark would make along one line, worked out from the rule itself.

use std::sync::atomic::{AtomicU8, Ordering};

use parlor_protocol::games::Side;

/// How far a window sees each way: the rest of a five, and the cell that might block it.
pub(super) const REACH: usize = 5;
const WIDTH: usize = 2 * REACH + 1;
const LINE: u32 = (1 << WIDTH) - 1;

/// A row in the making, weakest first. Each but `Five` is named for what one more mark makes of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    #[default]
    Nothing,
    /// Can become a `Three`.
    Two,
    /// Can become an `OpenThree`.
    OpenTwo,
    /// Can become a `Four`.
    Three,
    /// Can become an `OpenFour`.
    OpenThree,
    /// Wins next, unless it is answered.
    Four,
    /// Wins next, and no mark can stop it.
    OpenFour,
    Five,
}

impl Shape {
    const ALL: [Shape; 8] = {
        use Shape::*;
        [Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };

    fn a_mark_earlier(self) -> Shape {
        match self {
            Shape::OpenFour => Shape::OpenThree,
            Shape::Four => Shape::Three,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            _ => Shape::Nothing,
        }
    }
}

/// The cells around one cell on one line: X's bits, then O's. A place off the board has both.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window(u32);

impl Window {
    /// Adds or removes a mark. The window's own cell is place [`REACH`].
    pub(super) fn toggle(&mut self, side: Side, place: usize) {
        self.0 ^= 1 << (side as usize * WIDTH + place);
    }

    /// What the side would make by marking the middle.
    pub(super) fn shape(self, side: Side) -> Shape {
        let marks = [self.0 & LINE, self.0 >> WIDTH];
        recall(marks[side as usize] | 1 << REACH, marks[side.other() as usize])
    }
}

/// Filled as windows turn up: a game meets few of them, and the first move shouldn't wait for the rest.
fn recall(own: u32, other: u32) -> Shape {
    static KNOWN: [AtomicU8; 1 << (2 * WIDTH)] = [const { AtomicU8::new(0) }; 1 << (2 * WIDTH)];
    let slot = &KNOWN[(other << WIDTH | own) as usize];
    match slot.load(Ordering::Relaxed) {
        0 => {
            let shape = classify(own, other);
            slot.store(shape as u8 + 1, Ordering::Relaxed);
            shape
        }
        known => Shape::ALL[usize::from(known - 1)],
    }
}

fn classify(own: u32, other: u32) -> Shape {
    let free = || (0..WIDTH).map(|place| 1 << place).filter(|bit| (own | other) & bit == 0);
    let threatens = |answer| free().any(|bit| bit != answer && wins(own | bit, other | answer));
    if wins(own, other) {
        Shape::Five
    } else if !threatens(0) {
        free().map(|bit| recall(own | bit, other).a_mark_earlier()).max().unwrap_or_default()
    } else if free().all(threatens) {
        Shape::OpenFour
    } else {
        Shape::Four
    }
}

/// Whether the row through the middle wins. One that runs out of the window counts as unblocked, which
/// can only be wrong when its player already has a winning move.
fn wins(own: u32, other: u32) -> bool {
    let (own, other) = (own & !other, other & !own);
    let up = (own >> REACH).trailing_ones();
    let down = (own << (31 - REACH)).leading_ones();
    let blocked = other >> REACH >> up & 1 == 1 && (other << (31 - REACH) << down) >> 31 == 1;
    up + down > 5 && !blocked
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What X makes at the `*`, where `#` is off the board.
    fn shape(picture: &str) -> Shape {
        let (mut window, middle) = (Window::default(), picture.find('*').unwrap());
        for (side, letter) in [(Side::First, 'X'), (Side::Second, 'O')] {
            for (at, _) in picture.match_indices([letter, '#']) {
                window.toggle(side, REACH + at - middle);
            }
        }
        window.shape(Side::First)
    }

    #[test]
    fn shapes_follow_the_blocked_row_rule() {
        for (picture, expected) in [
            ("OXX*XX.", Shape::Five),
            ("OXX*XX#", Shape::Five),
            ("OXX*XXO", Shape::Nothing),
            ("..X*XX..", Shape::OpenFour),
            ("X.X*X.X", Shape::OpenFour),
            ("O.X*XX..", Shape::Four),
            ("OX*XX..", Shape::Four),
            ("OX*XX.O", Shape::Nothing),
            ("..X*X..", Shape::OpenThree),
            ("O..X*X..O", Shape::Three),
            ("*.X", Shape::OpenTwo),
            ("OX*", Shape::Two),
        ] {
            assert_eq!(shape(picture), expected, "{picture}");
        }
    }
}
