//! CBOR, with bounded nesting.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::MAX_NESTING;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    ciborium::into_writer(value, &mut bytes).expect("our own types encode into memory");
    bytes
}

/// Reads one value that fills `bytes`. Unknown fields of a map are skipped.
pub(crate) fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Option<T> {
    let value = ciborium::de::from_reader_with_recursion_limit(&mut bytes, MAX_NESTING).ok()?;
    bytes.is_empty().then_some(value)
}

/// Reads a value only from the very bytes that [`encode`] gives it. ciborium accepts many
/// spellings of one value, and each would hash to another id.
pub(crate) fn decode_canonical<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    decode(bytes).filter(|value| encode(value) == bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_spelling_is_not_canonical() {
        assert_eq!(decode_canonical::<u8>(&[0x05]), Some(5));
        assert_eq!(decode::<u8>(&[0x18, 0x05]), Some(5));
        assert_eq!(decode_canonical::<u8>(&[0x18, 0x05]), None);
        assert_eq!(decode::<u8>(&[0x05, 0x00]), None);
    }

    #[test]
    fn deep_nesting_is_refused() {
        let nested = |depth| [vec![0x81; depth], vec![0]].concat();
        assert!(decode::<ciborium::Value>(&nested(MAX_NESTING - 1)).is_some());
        assert!(decode::<ciborium::Value>(&nested(100_000)).is_none());
    }
}
