//! Who takes a match that broke off while it was still open.
//!
//! There is no referee. A claim wins only against a player who has signed nothing, and an honest
//! program signs whenever its player was there. So a false claim can deny a win, but can't make a loss.

use crate::games::Side;
use crate::records::Word;

/// What became of a match that is neither decided nor forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Settlement {
    /// Nobody claims it.
    Open,
    /// A player claims it, and the other says that they were there.
    Disputed,
    /// This player wins, since the other left.
    Stayed(Side),
    /// The class's organiser has given it to this player.
    Awarded(Side),
}

/// A claim is for the match as its claimant saw it last. The leaver may have made one more step, but
/// a further step of the claimant's shows that they played on.
fn is_current(claimant: Side, claimed_at: u16, reached: [u16; 2]) -> bool {
    (reached[claimant as usize]..=reached[0].max(reached[1])).contains(&claimed_at)
}

impl Settlement {
    const ALL: [Settlement; 6] = [
        Settlement::Open,
        Settlement::Disputed,
        Settlement::Stayed(Side::First),
        Settlement::Stayed(Side::Second),
        Settlement::Awarded(Side::First),
        Settlement::Awarded(Side::Second),
    ];

    /// By the players' words, the first side's first, on a match that each side has reached that far in.
    pub(super) fn of(words: [Option<Word>; 2], reached: [u16; 2]) -> Settlement {
        let mut settlement = Settlement::Open;
        for side in Side::BOTH {
            let (ours, theirs) = (words[side as usize], words[side.other() as usize]);
            let claims = matches!(ours, Some(Word::Claims(at)) if is_current(side, at, reached));
            match theirs {
                Some(Word::Left) if ours != Some(Word::Left) => return Settlement::Stayed(side),
                None if claims => return Settlement::Stayed(side),
                _ if claims => settlement = Settlement::Disputed,
                _ => {}
            }
        }
        settlement
    }

    pub(super) fn winner(self) -> Option<Side> {
        match self {
            Settlement::Stayed(winner) | Settlement::Awarded(winner) => Some(winner),
            Settlement::Open | Settlement::Disputed => None,
        }
    }

    pub(super) fn to_byte(self) -> u8 {
        Settlement::ALL.iter().position(|listed| *listed == self).expect("every settlement is listed") as u8
    }

    pub(super) fn from_byte(byte: u8) -> Option<Settlement> {
        Settlement::ALL.get(usize::from(byte)).copied()
    }
}
