//! The socket of a live page: views go out, taps come in, and heartbeats show that both ends are there.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::browser::Browser;
use super::patch::patch;
use crate::web::limits::{HEARTBEAT_EVERY, MESSAGES, SILENCE};
use crate::web::registry::{Call, Inbox, Registry, Tab, TabRole};
use crate::web::{frame, visitor};
use parlor_node::hosting::Allowance;
use parlor_node::hosting::Door;

static TABS_OPENED: AtomicU64 = AtomicU64::new(0);

/// Each is bare text, since JSON's escapes would add a sixth to a page's traffic.
enum Outgoing {
    /// It starts with `<`.
    Patch(String),
    /// The last one's round trip in milliseconds, or nothing. The script answers with an empty message:
    /// a browser would answer a ping even for a page that it has frozen.
    Beat(Option<u128>),
}

/// Gives whether the browser took it.
async fn send(socket: &mut WebSocket, message: Outgoing) -> bool {
    let text = match message {
        Outgoing::Patch(patch) => patch,
        Outgoing::Beat(lag) => lag.map(|lag| lag.to_string()).unwrap_or_default(),
    };
    matches!(timeout(SILENCE, socket.send(Message::text(text))).await, Ok(Ok(())))
}

pub(super) async fn run(
    mut socket: WebSocket,
    door: Arc<Door>,
    registry: Arc<Registry>,
    browser: Browser,
    role: TabRole,
) {
    let (view, views) = watch::channel(Arc::from(""));
    let id = TABS_OPENED.fetch_add(1, Ordering::Relaxed);
    let tab = Tab { id, ticket: browser.ticket(&browser.query.path), language: browser.language, view };
    match visitor::welcome(&door, &registry, role, tab) {
        Some(inbox) => {
            converse(&mut socket, id, views, &inbox).await;
            inbox.post(Call::Review);
        }
        // The page keeps its view, and says that it is reconnecting.
        None if registry.has_stopped() => {}
        None => {
            let notice = frame::notice(&browser.language.node_full());
            send(&mut socket, Outgoing::Patch(patch("", &notice))).await;
        }
    }
}

async fn converse(socket: &mut WebSocket, id: u64, mut views: watch::Receiver<Arc<str>>, inbox: &Inbox) {
    let mut shown = Arc::from("");
    let mut heartbeats = interval(HEARTBEAT_EVERY);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard_at = Instant::now();
    let mut beaten_at = None::<Instant>;
    let mut lag = None::<Duration>;
    let mut allowance = Allowance::whole(heard_at);
    loop {
        let outgoing = tokio::select! {
            // What has been said is read before the browser is judged silent.
            biased;
            message = socket.recv() => {
                heard_at = Instant::now();
                match message {
                    _ if !allowance.spend(MESSAGES, heard_at) => return,
                    Some(Ok(Message::Text(text))) if text.is_empty() => {
                        lag = beaten_at.take().map(|at| at.elapsed()).or(lag);
                    }
                    Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                        Ok(tapped) => inbox.post(Call::Tapped(id, tapped)),
                        Err(_) => return,
                    },
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    Some(Ok(Message::Binary(_) | Message::Close(_)) | Err(_)) | None => return,
                }
                continue;
            }
            _ = heartbeats.tick() => {
                if heard_at.elapsed() > SILENCE {
                    return inbox.post(Call::FellSilent);
                }
                beaten_at.get_or_insert_with(Instant::now);
                Outgoing::Beat(lag.map(|lag| lag.as_millis()))
            }
            changed = views.changed() => {
                if changed.is_err() {
                    return;
                }
                let view = views.borrow_and_update().clone();
                Outgoing::Patch(patch(&std::mem::replace(&mut shown, view.clone()), &view))
            }
        };
        if !send(socket, outgoing).await {
            return;
        }
    }
}
