//! Keeps sets in the data folder, where all of the machine's classes find them.

use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::records::Nonce;
use parlor_storage::accounts::question_sets as files;

use super::set::{Set, set_name};
use crate::{Error, Folder};

/// Names a set for as long as it is kept.
pub type SetId = Nonce;

/// The most that a machine keeps, since a list reads them all.
pub const MAX_SETS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: SetId,
    pub name: String,
    /// Those that can be asked.
    pub questions: usize,
    pub bad_rows: usize,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// By name, with "Unit 2" before "Unit 10".
    pub sets: Vec<Summary>,
    /// Why each of the other files can't be read. They are left as they are.
    pub unreadable: Vec<Error>,
}

pub fn list(folder: &Folder) -> Result<Listing, Error> {
    let mut listing = Listing::default();
    for id in files::ids(folder)? {
        match get(folder, id) {
            Ok(set) => listing.sets.extend(set.map(|set| Summary {
                id,
                questions: set.questions().count(),
                bad_rows: set.bad_rows().count(),
                name: set.name,
            })),
            Err(error) => listing.unreadable.push(error),
        }
    }
    listing.sets.sort_by_cached_key(|set| (sort_key(&set.name), set.id));
    Ok(listing)
}

fn sort_key(name: &str) -> Vec<String> {
    let characters = Vec::from_iter(parlor_protocol::games::party::comparable(name, false).chars());
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |run: String| run.parse::<u64>().map_or(run, |number| format!("{number:020}"));
    runs.map(String::from_iter).map(padded).collect()
}

/// `None` if there is no such set.
pub fn get(folder: &Folder, id: SetId) -> Result<Option<Set>, Error> {
    Ok(files::read(folder, id)?)
}

/// Keeps new sets, and gives their ids. One that is here already, under its name, isn't kept twice, and
/// another of a name that is taken gets a number. `None`, with nothing kept, if there is no room for them all.
pub fn add(folder: &Folder, sets: Vec<Set>) -> Result<Option<Vec<SetId>>, Error> {
    let mut names = Vec::from_iter(list(folder)?.sets.into_iter().map(|set| (set.id, set.name)));
    let (mut ids, mut new) = (Vec::new(), Vec::new());
    for mut set in sets {
        let wanted = set_name(&set.name);
        for copy in 1.. {
            set.name = numbered(&wanted, copy);
            let Some((id, _)) = names.iter().find(|(_, name)| *name == set.name) else {
                let id = Nonce(rand::random());
                names.push((id, set.name.clone()));
                ids.push(id);
                new.push((id, set));
                break;
            };
            if get(folder, *id)?.as_ref() == Some(&set) {
                ids.push(*id);
                break;
            }
        }
    }
    if names.len() > MAX_SETS && !new.is_empty() {
        return Ok(None);
    }
    new.iter().try_for_each(|(id, set)| save(folder, *id, set))?;
    Ok(Some(ids))
}

/// Such as "Unit 3 (2)". The first copy has no number.
fn numbered(name: &str, copy: usize) -> String {
    let ending = if copy == 1 { String::new() } else { format!(" ({copy})") };
    String::from_iter(name.chars().take(MAX_TITLE_CHARS - ending.len())) + &ending
}

/// Adds or replaces it, all at once.
pub fn save(folder: &Folder, id: SetId, set: &Set) -> Result<(), Error> {
    Ok(files::write(folder, id, set)?)
}

pub fn delete(folder: &Folder, id: SetId) -> Result<(), Error> {
    Ok(files::remove(folder, id)?)
}
