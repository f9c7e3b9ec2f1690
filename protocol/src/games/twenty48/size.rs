//! The sizes that a board comes in.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

/// The number of cells along a board's side, from 4 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Size(u8);

impl Size {
    /// The 4×4 of the original game, and the smallest size.
    pub const CLASSIC: Size = Size(4);
    pub(super) const LARGEST: Size = Size(10);

    /// The size with that side, if there is one.
    pub fn new(side: u8) -> Option<Size> {
        Size::all().find(|size| size.0 == side)
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Size> {
        (Size::CLASSIC.0..=Size::LARGEST.0).map(Size)
    }

    /// The number of cells along a side.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) const fn side(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn cells(self) -> usize {
        self.side() * self.side()
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
        let side = u8::deserialize(deserializer)?;
        Size::new(side)
            .ok_or_else(|| D::Error::invalid_value(Unexpected::Unsigned(side.into()), &"a size from 4 to 10"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_a_plain_number_from_4_to_10() {
        for side in 0..=u8::MAX {
            let decoded = serde_json::from_str::<Size>(&side.to_string()).ok();
            assert_eq!(decoded, Size::new(side));
            assert_eq!(decoded.is_some(), (4..=10).contains(&side));
        }
        assert_eq!(serde_json::to_string(&Size::CLASSIC).unwrap(), "4");
    }
}
