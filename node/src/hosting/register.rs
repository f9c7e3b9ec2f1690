//! Who has come to the lesson.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlor_protocol::PlayerId;
use parlor_protocol::records::Nonce;
use parlor_protocol::replica::{Class, Picker};

use crate::guests::Pass;

/// A restart forgets it, so that a class which must find its laptop again isn't asked about name by name.
#[derive(Default)]
pub(super) struct Register {
    /// As the desk last read it. Only the organiser's door has it.
    pub(super) class: Option<Arc<Class>>,
    /// The seats that have joined, each with any other account that held it until then.
    pub(super) joined: BTreeMap<Nonce, Option<PlayerId>>,
    /// The seats whose holders were here at the last look, with those.
    pub(super) here: BTreeSet<(Nonce, PlayerId)>,
    /// The guests who have been let in, and whose seat is yet to be handed to them.
    pub(super) expected: BTreeSet<PlayerId>,
    /// Terminals that have picked a name which has joined already.
    pub(super) contested: Vec<Picker>,
    pub(super) turned_away: BTreeSet<Picker>,
    /// The passes of those who share a classmate's phone. They end with the lesson.
    pub(super) sharing: Vec<Pass>,
}
