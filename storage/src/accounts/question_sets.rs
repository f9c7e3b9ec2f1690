//! The files of a machine's sets of questions, one for each. The node says what is in them.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use parlor_protocol::records::Nonce;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::load;
use super::sealed::{Magic, frame};
use crate::error::{At, Error};
use crate::{Folder, disk};

const SET: Magic = b"PARLORqs";

fn home(folder: &Folder) -> PathBuf {
    folder.path().join("questions")
}

fn path(folder: &Folder, id: Nonce) -> PathBuf {
    home(folder).join(id.to_string())
}

/// In no order.
pub fn ids(folder: &Folder) -> Result<Vec<Nonce>, Error> {
    let home = home(folder);
    let entries = match fs::read_dir(&home) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.at(&home)?,
    };
    let mut ids = Vec::new();
    for entry in entries {
        ids.extend(entry.at(&home)?.file_name().to_str().and_then(|name| name.parse::<Nonce>().ok()));
    }
    Ok(ids)
}

pub fn read<T: DeserializeOwned>(folder: &Folder, id: Nonce) -> Result<Option<T>, Error> {
    load(SET, &path(folder, id))
}

pub fn write(folder: &Folder, id: Nonce, set: &impl Serialize) -> Result<(), Error> {
    folder.check()?;
    disk::create_folder(&home(folder))?;
    disk::replace(&path(folder, id), &frame(SET, set))
}

pub fn remove(folder: &Folder, id: Nonce) -> Result<(), Error> {
    folder.check()?;
    disk::remove(&path(folder, id))
}
