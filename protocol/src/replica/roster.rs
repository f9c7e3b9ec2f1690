//! Who the players are, and how to tell namesakes apart.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use super::{Merge, contest};
use crate::records::{Card, Profile, RecordId};
use crate::{Name, PlayerId};

/// Hex digits of the key that follow a shared name, unless more are needed.
const FINGERPRINT_DIGITS: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Roster {
    profiles: BTreeMap<PlayerId, Entry>,
    /// The living players, by folded name.
    names: BTreeMap<String, BTreeSet<PlayerId>>,
}

#[derive(Debug)]
struct Entry {
    id: RecordId,
    profile: Profile,
    /// The name as shown and as compared, which are slow to work out for every row of a board.
    spellings: Option<(String, String)>,
}

impl Roster {
    pub(super) fn weigh(&self, id: RecordId, profile: &Profile) -> Merge {
        let held = self.profiles.get(&profile.player);
        contest(held.map(|held| (held.profile.rank(), held.id)), profile.rank(), id)
    }

    pub(super) fn put(&mut self, id: RecordId, profile: &Profile) {
        let player = profile.player;
        if let Some((_, folded)) = self.profiles.remove(&player).and_then(|old| old.spellings)
            && let Some(namesakes) = self.names.get_mut(&folded)
        {
            namesakes.remove(&player);
            if namesakes.is_empty() {
                self.names.remove(&folded);
            }
        }
        let name = profile.card.as_ref().map(|card| &card.name);
        let spellings = name.map(|name| (name.to_string(), name.folded()));
        if let Some((_, folded)) = &spellings {
            self.names.entry(folded.clone()).or_default().insert(player);
        }
        let profile = profile.clone();
        self.profiles.insert(player, Entry { id, profile, spellings });
    }

    pub(super) fn profile(&self, player: PlayerId) -> Option<&Profile> {
        Some(&self.profiles.get(&player)?.profile)
    }

    pub(super) fn record(&self, player: PlayerId) -> Option<RecordId> {
        Some(self.profiles.get(&player)?.id)
    }

    pub(super) fn card(&self, player: PlayerId) -> Option<&Card> {
        self.profile(player)?.card.as_ref()
    }

    pub(super) fn named(&self, name: &str) -> Vec<PlayerId> {
        let players = self.names.get(&Name::fold(name));
        players.into_iter().flatten().copied().collect()
    }

    pub(super) fn label(&self, player: PlayerId) -> Option<String> {
        let (name, folded) = self.profiles.get(&player)?.spellings.as_ref()?;
        let namesakes = self.names.get(folded)?;
        // The keys that share the longest start with ours are next to it in order.
        let before = namesakes.range(..player).next_back();
        let after = namesakes.range((Excluded(player), Unbounded)).next();
        let shared = |other: &PlayerId| {
            let bytes = player.0.iter().zip(&other.0).take_while(|(ours, theirs)| ours == theirs).count();
            let half = player.0.get(bytes).is_some_and(|ours| ours >> 4 == other.0[bytes] >> 4);
            2 * bytes + usize::from(half)
        };
        Some(match before.into_iter().chain(after).map(shared).max() {
            Some(shared) => format!("{name}#{player:.*}", FINGERPRINT_DIGITS.max(shared + 1)),
            None => name.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(roster: &mut Roster, key: [u8; 3], name: Option<&str>) -> PlayerId {
        let mut player = PlayerId([0; 32]);
        player.0[..3].copy_from_slice(&key);
        let card = name.map(|name| crate::testing::card(name, false));
        roster.put(RecordId([0; 32]), &Profile { player, at: 0, card });
        player
    }

    #[test]
    fn namesakes_show_as_much_of_their_keys_as_tells_them_apart() {
        let mut roster = Roster::default();
        let one = put(&mut roster, [0x3f, 0xa9, 0x10], Some("Lan"));
        assert_eq!(roster.label(one).unwrap(), "Lan");
        let two = put(&mut roster, [0x77, 0x01, 0x00], Some("LAN"));
        assert_eq!(roster.label(one).unwrap(), "Lan#3fa9");
        let three = put(&mut roster, [0x3f, 0xa9, 0x1e], Some("Lan"));
        let labels = [one, two, three].map(|player| roster.label(player).unwrap());
        assert_eq!(labels, ["Lan#3fa910", "LAN#7701", "Lan#3fa91e"]);
    }

    #[test]
    fn deleting_frees_the_name() {
        let mut roster = Roster::default();
        let gone = put(&mut roster, [1; 3], Some("Lan"));
        let stays = put(&mut roster, [2; 3], Some("Lan"));
        put(&mut roster, [1; 3], None);
        assert_eq!(roster.label(gone), None);
        assert_eq!(roster.label(stays).unwrap(), "Lan");
        assert_eq!(roster.named("lan"), [stays]);
    }
}
