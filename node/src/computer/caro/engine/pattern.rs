//! What a mark would make on its four lines together.

use std::sync::LazyLock;

use super::shape::Shape;

/// The ways to choose four shapes in no order.
pub const PATTERNS: usize = 1365;
pub(super) const NUMBERS: usize = PATTERNS.next_power_of_two();

/// How forcing a mark is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It makes too little to be worth a look.
    Lone,
    Quiet,
    Three,
    TwoThrees,
    Four,
    /// A four that leaves something to go on with.
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours.
    Winning,
    Five,
}

impl Threat {
    /// Of four shapes, the strongest first.
    pub fn of([best, next, ..]: [Shape; 4]) -> Threat {
        match best {
            Shape::Five => Threat::Five,
            Shape::OpenFour => Threat::Winning,
            Shape::Four if next == Shape::Four => Threat::Winning,
            Shape::Four if next >= Shape::OpenThree => Threat::FourAndThree,
            Shape::Four if next >= Shape::OpenTwo => Threat::FourAndMore,
            Shape::Four => Threat::Four,
            _ if next >= Shape::OpenThree => Threat::TwoThrees,
            _ if best >= Shape::OpenThree => Threat::Three,
            _ if best >= Shape::OpenTwo || next >= Shape::Two => Threat::Quiet,
            _ => Threat::Lone,
        }
    }
}

/// Four shapes in no order: its number, and above that its threat. The default is that of a taken cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    /// Below [`PATTERNS`].
    pub fn number(self) -> usize {
        usize::from(self.0) % NUMBERS
    }

    /// Its [`Threat`], as a number.
    pub(super) fn threat(self) -> u8 {
        (self.0 >> 12) as u8
    }

    /// The shapes of each, strongest first, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = [Shape; 4]> {
        let up_to = |most: Shape| Shape::ALL.into_iter().take(most as usize + 1);
        up_to(Shape::Five).flat_map(move |a| {
            up_to(a).flat_map(move |b| up_to(b).flat_map(move |c| up_to(c).map(move |d| [a, b, c, d])))
        })
    }
}

/// The pattern of any four shapes, which have four bits each.
pub(super) static BY_SHAPES: LazyLock<Box<[Pattern; 1 << 16]>> = LazyLock::new(|| {
    let all = Vec::from_iter(Pattern::all());
    let of = |packed: usize| {
        let shape = |line: usize| Shape::ALL.get(packed >> (4 * line) & 15).copied();
        let mut shapes = [shape(0)?, shape(1)?, shape(2)?, shape(3)?];
        shapes.sort_unstable_by(|one, other| other.cmp(one));
        Some(Pattern(all.binary_search(&shapes).ok()? as u16 | (Threat::of(shapes) as u16) << 12))
    };
    let table = Box::from_iter((0..1 << 16).map(|packed| of(packed).unwrap_or_default()));
    table.try_into().expect("it has that length")
});
