//! The challenges that have had their answer, so that a repeat of one opens nothing.

use std::collections::VecDeque;

use crate::NodeId;
use crate::limits::MAX_CLOSED_INVITES;
use crate::wire::{DeclineReason, InviteId};

#[derive(Debug, Default)]
pub(in crate::engine) struct Invites {
    closed: VecDeque<(NodeId, InviteId, DeclineReason)>,
}

impl Invites {
    pub(super) fn backlog(&self) -> usize {
        self.closed.len()
    }

    pub(in crate::engine) fn close(&mut self, node: NodeId, invite: InviteId, reason: DeclineReason) {
        self.closed.push_front((node, invite, reason));
        self.closed.truncate(MAX_CLOSED_INVITES);
    }

    pub(in crate::engine) fn answer_to(&self, node: NodeId, invite: InviteId) -> Option<DeclineReason> {
        self.closed.iter().find(|closed| (closed.0, closed.1) == (node, invite)).map(|closed| closed.2)
    }
}
