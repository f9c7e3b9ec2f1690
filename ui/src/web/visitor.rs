//! A visitor's task, from their first tab until they have been gone for a while.
//!
//! It holds no thread while it waits. Each turn may block, and so borrows one of a few.

use std::sync::Arc;
use std::time::Instant;

use parlor_node::{Error, Session};

use super::registry::{HOST, Inbox, Post, Registry, Tab, TabRole};
use super::visit::{Next, Visit};
use parlor_node::hosting::Door;

/// Gives a tab to its visitor. `None` if there is no room for another.
pub(super) fn welcome(door: &Arc<Door>, registry: &Arc<Registry>, role: TabRole, tab: Tab) -> Option<Inbox> {
    registry.welcome(role, tab, |post| {
        tokio::spawn(run(registry.clone(), Visit::new(door, registry, &post), post));
    })
}

/// Signs the host's page in, before it has any tab. It stays so until the host stops. It may block.
pub(super) fn open_desk(door: &Arc<Door>, registry: &Arc<Registry>, session: Session) -> Result<(), Error> {
    let post = registry.reserve(HOST).ok_or(Error::Stopped)?;
    let mut visit = Visit::new(door, registry, &post);
    visit.take_charge(session)?;
    tokio::spawn(run(registry.clone(), visit, post));
    Ok(())
}

async fn run(registry: Arc<Registry>, mut visit: Visit, post: Post) {
    let Post { key, inbox, calls, lease: _lease } = post;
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
