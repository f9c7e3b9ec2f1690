//! Who the players are, and how to tell namesakes apart.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use super::merge::{Merge, compare};
use crate::appearance::appearance;
use crate::records::{Card, Profile, RecordId};
use crate::{Name, PlayerId};

/// Hex digits of the key that follow a shared name, unless more are needed.
const FINGERPRINT_DIGITS: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Roster {
    profiles: BTreeMap<PlayerId, Entry>,
    by_folded_name: Groups,
    /// Neither grouping holds the other: `MINH` folds like `Minh`, but looks like `MlNH`.
    by_appearance: Groups,
}

#[derive(Debug)]
struct Entry {
    id: RecordId,
    profile: Profile,
    spellings: Option<Spellings>,
}

/// A name as shown and as compared, which are slow to work out for every row of a board.
#[derive(Debug)]
struct Spellings {
    shown: String,
    folded: String,
    appearance: String,
}

impl Spellings {
    fn of(name: &Name) -> Spellings {
        let shown = name.to_string();
        Spellings { folded: name.folded(), appearance: appearance(&shown), shown }
    }
}

/// Players, by one spelling of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Groups(BTreeMap<String, BTreeSet<PlayerId>>);

impl Groups {
    pub(super) fn add(&mut self, spelling: &str, player: PlayerId) {
        self.0.entry(spelling.to_owned()).or_default().insert(player);
    }

    fn remove(&mut self, spelling: &str, player: PlayerId) {
        if let Some(group) = self.0.get_mut(spelling) {
            group.remove(&player);
            if group.is_empty() {
                self.0.remove(spelling);
            }
        }
    }

    pub(super) fn members(&self, spelling: &str) -> Vec<PlayerId> {
        self.0.get(spelling).into_iter().flatten().copied().collect()
    }

    /// The most hex digits that another key of the group starts with too, if there is another.
    pub(super) fn shared_digits(&self, spelling: &str, player: PlayerId) -> Option<usize> {
        let group = self.0.get(spelling)?;
        // The keys that share the longest start with ours are next to it in order.
        let before = group.range(..player).next_back();
        let after = group.range((Excluded(player), Unbounded)).next();
        let shared = |other: &PlayerId| {
            let bytes = player.0.iter().zip(&other.0).take_while(|(ours, theirs)| ours == theirs).count();
            let half = player.0.get(bytes).is_some_and(|ours| ours >> 4 == other.0[bytes] >> 4);
            2 * bytes + usize::from(half)
        };
        before.into_iter().chain(after).map(shared).max()
    }
}

/// A name with enough of its owner's key to differ from one that starts with so many of the same digits.
pub(super) fn tagged(name: &str, player: PlayerId, shared: Option<usize>) -> String {
    match shared {
        Some(shared) => format!("{name}#{player:.*}", FINGERPRINT_DIGITS.max(shared + 1)),
        None => name.to_owned(),
    }
}

impl Roster {
    pub(super) fn weigh(&self, id: RecordId, profile: &Profile) -> Merge {
        let held = self.profiles.get(&profile.player);
        compare(held.map(|held| (held.profile.rank(), held.id)), profile.rank(), id)
    }

    pub(super) fn put(&mut self, id: RecordId, profile: &Profile) {
        let player = profile.player;
        if let Some(old) = self.profiles.remove(&player).and_then(|old| old.spellings) {
            self.by_folded_name.remove(&old.folded, player);
            self.by_appearance.remove(&old.appearance, player);
        }
        let spellings = profile.card.as_ref().map(|card| Spellings::of(&card.name));
        if let Some(new) = &spellings {
            self.by_folded_name.add(&new.folded, player);
            self.by_appearance.add(&new.appearance, player);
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

    pub(super) fn profiles(&self) -> Vec<(RecordId, Profile)> {
        self.profiles.values().map(|entry| (entry.id, entry.profile.clone())).collect()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.profiles.keys().copied()
    }

    pub(super) fn card(&self, player: PlayerId) -> Option<&Card> {
        self.profile(player)?.card.as_ref()
    }

    pub(super) fn named(&self, name: &str) -> Vec<PlayerId> {
        self.by_folded_name.members(&Name::fold(name))
    }

    pub(super) fn label(&self, player: PlayerId) -> Option<String> {
        self.label_beside(player, &Groups::default())
    }

    /// A label that can't be taken for any of these other names either, which are by their appearance.
    pub(super) fn label_beside(&self, player: PlayerId, others: &Groups) -> Option<String> {
        let Spellings { shown: name, folded, appearance } = self.profiles.get(&player)?.spellings.as_ref()?;
        let with_namesake = self.by_folded_name.shared_digits(folded, player);
        let with_lookalike = self.by_appearance.shared_digits(appearance, player);
        let with_other = others.shared_digits(appearance, player);
        Some(tagged(name, player, with_namesake.max(with_lookalike).max(with_other)))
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
    fn names_that_look_alike_are_tagged_until_one_is_deleted() {
        for (name, other) in [("Hoa", "H\u{43e}a"), ("Đức", "\u{d0}ức"), ("Hòa", "Hoà"), ("Minh", "MINH")]
        {
            let mut roster = Roster::default();
            let one = put(&mut roster, [0x11; 3], Some(name));
            let two = put(&mut roster, [0x22; 3], Some(other));
            assert_eq!(roster.label(one).unwrap(), format!("{name}#1111"));
            assert_eq!(roster.label(two).unwrap(), format!("{other}#2222"));
            put(&mut roster, [0x22; 3], None);
            assert_eq!(roster.label(one).unwrap(), name);
        }
    }

    #[test]
    fn a_name_that_only_looks_alike_is_still_another_name() {
        let mut roster = Roster::default();
        let one = put(&mut roster, [1; 3], Some("Hòa"));
        put(&mut roster, [2; 3], Some("Hoà"));
        assert_eq!(roster.named("hòa"), [one]);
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
