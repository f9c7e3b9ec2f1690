//! A running `parlor web`.

use crate::lan::{Machine, Process};

/// A host of browsers. Dropping it kills it.
#[derive(Debug)]
pub struct Site {
    /// The address that guests open.
    pub address: String,
    /// The secret address of the host's own page, which opens only on its machine.
    pub host_page: String,
    _process: Process,
}

impl Site {
    /// Starts `parlor web`, and waits until it serves.
    #[track_caller]
    pub fn start(machine: &Machine, arguments: &[&str]) -> Site {
        let process = machine.start(&[&["web"], arguments].concat());
        let address = process.line();
        let host_page = loop {
            if let Some(word) = process.line().split(' ').find(|word| word.contains("/host/")) {
                break word.to_owned();
            }
        };
        Site { address, host_page, _process: process }
    }
}
