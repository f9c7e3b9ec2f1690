//! Finding an account by the name that someone has typed. Every client does it through this module.

use std::cmp::Reverse;

use parlor_protocol::limits::MAX_NAME_CHARS;
use parlor_protocol::replica::{ClassStatus, Replica};
use parlor_protocol::{Name, PlayerId};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Account, Error, Node};

/// A password is tried on this many accounts at most, since each try stretches it.
pub const NAMESAKES_TRIED: usize = 8;

/// How well what was typed fits a name. The better fit sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is the name, but for case and spaces.
    Exact,
    /// It differs in accents or punctuation too, or goes on where an account's name was cut.
    Loose,
}

/// An account that a name may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its key and its own name.
    pub account: Account,
    /// What others see it as.
    pub label: String,
    /// What it is to the class.
    pub standing: Option<ClassStatus>,
    /// How well the name fits.
    pub fit: Fit,
}

/// Those of these accounts that a name may mean: the best fit first, then those with a seat, then the newest.
///
/// The name can be the one that is shown in the node's room, which in a class is the seat's, or the
/// account's own. It may end in `#` and the start of the account's id, or be the whole id.
pub fn find(node: &Node, typed: &str, mut among: Vec<Account>) -> Result<Vec<Found>, Error> {
    among.sort_by_key(|account| account.player);
    among.dedup_by_key(|account| account.player);
    let labelled = node.query(|replica| {
        let label =
            |account: Account| (label_of(replica, &account), replica.standing(account.player), account);
        Vec::from_iter(among.into_iter().map(label))
    })?;
    let typed = Typed::read(typed);
    let mut found = Vec::from_iter(labelled.into_iter().filter_map(|(label, standing, account)| {
        let fits = [&label, &account.name.to_string()].map(|name| typed.fit(account.player, name));
        let was_cut = || typed.was_cut_to(&account, &label).then_some(Fit::Loose);
        let fit = fits.into_iter().flatten().min().or_else(was_cut)?;
        Some(Found { account, label, standing, fit })
    }));
    found.sort_by_key(|it| (it.fit, it.standing != Some(ClassStatus::Seated), Reverse(it.account.created)));
    Ok(found)
}

/// The accounts to try a password on, of those that [`find`] gave. Too many need a tag.
pub fn worth_trying(mut found: Vec<Found>) -> Result<Vec<Found>, Error> {
    // Whoever is shown with no tag has none to type.
    let is_shown_so = |found: &Found| found.fit == Fit::Exact && !found.label.contains('#');
    if found.len() > NAMESAKES_TRIED {
        found.retain(is_shown_so);
        if found.is_empty() || found.len() > NAMESAKES_TRIED {
            return Err(Error::ManyNamesakes);
        }
    }
    Ok(found)
}

/// Those of these players whose label fits a name best, by the same rule as [`find`].
pub fn best_labelled<'a>(typed: &str, among: impl Iterator<Item = (PlayerId, &'a str)>) -> Vec<PlayerId> {
    let typed = Typed::read(typed);
    let fits = Vec::from_iter(among.filter_map(|(player, label)| Some((typed.fit(player, label)?, player))));
    let best = fits.iter().map(|(fit, _)| *fit).min();
    fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, player)| player).collect()
}

/// What others see an account as. In a class it is the name of its seat, or the one that it asks under.
pub(super) fn label_of(replica: &Replica, account: &Account) -> String {
    let has_seat = replica.standing(account.player) == Some(ClassStatus::Seated);
    let asked = replica.name_asked(account.player).filter(|_| !has_seat).map(ToString::to_string);
    asked.or_else(|| replica.label(account.player)).unwrap_or_else(|| account.name.to_string())
}

struct Typed {
    id: Option<PlayerId>,
    spelling: String,
    letters: String,
    /// The start of an id, or empty.
    tag: String,
}

impl Typed {
    fn read(text: &str) -> Typed {
        let (name, tag) = text.split_once('#').unwrap_or((text, ""));
        let (id, tag) = (text.trim().parse().ok(), tag.trim().to_ascii_lowercase());
        Typed { id, spelling: spelling(name), letters: letters(name), tag }
    }

    fn allows(&self, player: PlayerId) -> bool {
        self.tag.is_empty() || player.to_string().starts_with(&self.tag)
    }

    fn fit(&self, player: PlayerId, label: &str) -> Option<Fit> {
        let name = untagged(label);
        if self.id == Some(player) {
            Some(Fit::Exact)
        } else if !self.allows(player) {
            None
        } else if spelling(name) == self.spelling {
            Some(Fit::Exact)
        } else {
            (!self.letters.is_empty() && letters(name) == self.letters).then_some(Fit::Loose)
        }
    }

    /// A long name is cut as its account is made. A seat has the whole name, and so can tell two such apart.
    fn was_cut_to(&self, account: &Account, label: &str) -> bool {
        let name = account.name.to_string();
        name.chars().count() == MAX_NAME_CHARS
            && untagged(label) == name
            && self.allows(account.player)
            && self.letters.starts_with(&letters(&name))
    }
}

fn untagged(label: &str) -> &str {
    label.split_once('#').map_or(label, |(name, _)| name)
}

fn spelling(name: &str) -> String {
    Name::fold(&String::from_iter(name.split_whitespace()))
}

fn letters(name: &str) -> String {
    bare(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// A name with no case, spaces or accents, so that "thu" finds "Thư".
pub(crate) fn bare(name: &str) -> String {
    if name.is_ascii() {
        return String::from_iter(name.split_whitespace()).to_ascii_lowercase();
    }
    spelling(name).nfd().filter(|c| !is_combining_mark(*c)).map(|c| if c == 'đ' { 'd' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_its_best_fit_however_it_is_typed() {
        let labels = ["Thư", "Thu", "H'Lan Niê", "Lan#0303", "Lan#0404", "Đức", "?"];
        let find = |typed: &str| {
            let players = (0..).map(|byte| PlayerId([byte; 32])).zip(labels).take(labels.len());
            Vec::from_iter(
                best_labelled(typed, players).iter().map(|player| labels[usize::from(player.0[0])]),
            )
        };
        assert_eq!(find(" THƯ "), ["Thư"]);
        assert_eq!(find("thu"), ["Thu"]);
        assert_eq!(find("Thú"), ["Thư", "Thu"]);
        for typed in ["H'Lan Niê", "H’Lan Nie\u{302}", "hlan nie"] {
            assert_eq!(find(typed), ["H'Lan Niê"], "{typed}");
        }
        assert_eq!(find("duc"), ["Đức"]);
        assert_eq!(find("lan"), ["Lan#0303", "Lan#0404"]);
        assert_eq!(find("Lan #04"), ["Lan#0404"]);
        assert_eq!(find(&PlayerId([3; 32]).to_string()), ["Lan#0303"]);
        for typed in ["", "#", "#03", "!", "Niê", "Lan#05"] {
            assert!(find(typed).is_empty(), "{typed}");
        }
    }
}
