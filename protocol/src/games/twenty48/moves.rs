//! Directions, and the packed list of them that a run is stored and signed as.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

const MOVES_PER_BYTE: usize = 4;

/// The wall that a move pushes the tiles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Toward column 0.
    Left = 0,
    /// Toward the last column.
    Right = 1,
    /// Toward row 0.
    Up = 2,
    /// Toward the last row.
    Down = 3,
}

impl Direction {
    /// Every direction, in the order of their codes in [`Moves`].
    pub const ALL: [Direction; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// A list of moves at 2 bits each, with exactly one encoding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    len: usize,
    /// No spare byte and no stray bit, so that equal lists have equal bytes.
    bytes: Vec<u8>,
}

impl Moves {
    /// Adds a move at the end.
    pub fn push(&mut self, direction: Direction) {
        self.bytes.resize(bytes_for(self.len + 1), 0);
        self.bytes[self.len / MOVES_PER_BYTE] |= (direction as u8) << shift(self.len);
        self.len += 1;
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The move at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<Direction> {
        (index < self.len).then(|| self.unpack(index))
    }

    /// Keeps the first `len` moves, or all of them if there are fewer.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
        self.bytes.truncate(bytes_for(self.len));
        if let Some(last) = self.bytes.last_mut() {
            *last &= !padding(self.len);
        }
    }

    /// The moves in the order they were made.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator {
        (0..self.len).map(|index| self.unpack(index))
    }

    fn unpack(&self, index: usize) -> Direction {
        let code = (self.bytes[index / MOVES_PER_BYTE] >> shift(index)) & 0b11;
        Direction::ALL[usize::from(code)]
    }
}

fn bytes_for(len: usize) -> usize {
    len.div_ceil(MOVES_PER_BYTE)
}

fn shift(index: usize) -> usize {
    2 * (index % MOVES_PER_BYTE)
}

/// The bits of the last byte that a list of `len` moves leaves unused.
fn padding(len: usize) -> u8 {
    match shift(len) {
        0 => 0,
        used => u8::MAX << used,
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Moves {
        let mut moves = Moves::default();
        for direction in directions {
            moves.push(direction);
        }
        moves
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.len, Bytes::new(&self.bytes)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Moves, D::Error> {
        let (len, bytes) = <(usize, ByteBuf)>::deserialize(deserializer)?;
        let bytes = bytes.into_vec();
        if bytes.len() != bytes_for(len) {
            return Err(D::Error::custom(format_args!(
                "{len} moves take {} bytes, not {}",
                bytes_for(len),
                bytes.len()
            )));
        }
        if bytes.last().is_some_and(|last| last & padding(len) != 0) {
            return Err(D::Error::custom("bits are set after the last move"));
        }
        Ok(Moves { len, bytes })
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Down, Left, Right, Up};
    use super::*;

    const SAMPLE: [Direction; 9] = [Left, Right, Up, Down, Down, Up, Down, Right, Down];

    fn encode(value: &impl Serialize) -> Vec<u8> {
        let mut encoded = Vec::new();
        ciborium::into_writer(value, &mut encoded).unwrap();
        encoded
    }

    fn decode(count: u64, bytes: &[u8]) -> Option<Moves> {
        ciborium::from_reader(&encode(&(count, Bytes::new(bytes)))[..]).ok()
    }

    #[test]
    fn the_encoding_is_frozen() {
        assert_eq!(hex::encode(encode(&Moves::default())), "820040");
        let moves = Moves::from_iter(SAMPLE);
        assert_eq!(hex::encode(encode(&moves)), "820943e47b03");
        assert_eq!(decode(9, &[0xe4, 0x7b, 0x03]), Some(moves));
    }

    #[test]
    fn a_count_must_fit_its_bytes() {
        assert_eq!(decode(0, &[]), Some(Moves::default()));
        assert_eq!(decode(0, &[0]), None);
        assert_eq!(decode(1, &[]), None);
        assert_eq!(decode(4, &[0, 0]), None);
        assert_eq!(decode(5, &[0]), None);
        assert_eq!(decode(u64::MAX, &[]), None);
    }

    #[test]
    fn padding_must_be_zero() {
        for count in 1..=4 {
            for byte in 0..=u8::MAX {
                let fits = u64::from(byte) < 1 << (2 * count);
                assert_eq!(decode(count, &[byte]).is_some(), fits);
            }
        }
    }

    #[test]
    fn truncating_leaves_no_trace_of_the_dropped_moves() {
        for len in 0..SAMPLE.len() + 2 {
            let kept = &SAMPLE[..len.min(SAMPLE.len())];
            let mut moves = Moves::from_iter(SAMPLE);
            moves.truncate(len);
            assert_eq!(moves, kept.iter().copied().collect());
            assert_eq!(moves.iter().collect::<Vec<_>>(), kept);
            assert_eq!(moves.get(kept.len()), None);
            moves.push(Left);
            assert_eq!(moves.get(kept.len()), Some(Left));
        }
    }
}
