//! A visitor's task, from their first tab until they have been gone for a while.
//!
//! It holds no thread while it waits. Each turn may block, and so borrows one of a few.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::Receiver;

use super::registry::{Call, Inbox, Key, Lease, Registry, Tab, TabRole};
use super::visit::{Next, Visit};
use parlor_node::hosting::Door;

/// Gives a tab to its visitor. `None` if there is no room for another.
pub(super) fn welcome(door: &Arc<Door>, registry: &Arc<Registry>, role: TabRole, tab: Tab) -> Option<Inbox> {
    registry.welcome(role, tab, |key, tab, inbox, calls, lease| {
        let visit = Visit::new(door, registry, key, tab, inbox);
        tokio::spawn(run(registry.clone(), key, inbox.clone(), calls, visit, lease));
    })
}

async fn run(
    registry: Arc<Registry>,
    key: Key,
    inbox: Inbox,
    calls: Receiver<Call>,
    mut visit: Visit,
    _lease: Lease,
) {
    loop {
        let permit = registry.turns.acquire().await;
        let calls = calls.clone();
        // A visit that has ended is dropped there too, since that waits for its saves.
        let turn = tokio::task::spawn_blocking(move || match visit.turn(&calls) {
            Next::Wait(until) => Some((visit, until)),
            Next::End => None,
        });
        let Ok(Some((same, until))) = turn.await else { break };
        drop(permit);
        visit = same;
        wait(&inbox, until).await;
    }
    registry.forget(key, &inbox);
}

async fn wait(inbox: &Inbox, until: Option<Instant>) {
    match until {
        Some(until) => _ = tokio::time::timeout_at(until.into(), inbox.bell.notified()).await,
        None => inbox.bell.notified().await,
    }
}
