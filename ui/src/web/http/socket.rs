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
use crate::web::phones::{Hands, Phone};
use crate::web::registry::{Call, Inbox, Registry, Tab, TabRole};
use crate::web::{frame, visitor};
use parlor_node::hosting::Allowance;
use parlor_node::hosting::{Door, Ticket};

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
    let mut tickets = vec![(role, browser.ticket(&browser.query.path))];
    if matches!(role, TabRole::Guest(_)) {
        for pass in &browser.sharers {
            let ticket = Ticket { pass: Some(pass.clone()), ..browser.ticket(&browser.query.path) };
            tickets
                .extend(door.guest_with(&ticket).map(|guest| (TabRole::Guest(guest.account.player), ticket)));
        }
    }
    let phone = registry.phones.of(tickets.iter().filter_map(|(role, _)| role.player()).collect());
    let (wanted, mut lines) = (tickets.len(), Vec::new());
    for (role, mut ticket) in tickets {
        // The address is that of the page which was showing.
        if phone.as_ref().is_some_and(|phone| Some(phone.holder()) != role.player()) {
            ticket.path = "/".into();
        }
        let (view, views) = watch::channel(Arc::from(""));
        let id = TABS_OPENED.fetch_add(1, Ordering::Relaxed);
        let tab = Tab { id, ticket, language: browser.language, phone: phone.clone(), view };
        lines.extend(visitor::welcome(&door, &registry, role, tab).map(|inbox| Line {
            role,
            id,
            views,
            inbox,
        }));
    }
    if lines.len() == wanted {
        converse(&mut socket, &mut lines, phone.as_ref()).await;
    // Otherwise the page keeps its view, and says that it is reconnecting.
    } else if !registry.has_stopped() {
        let notice = frame::notice(&browser.language.node_full());
        send(&mut socket, Outgoing::Patch(patch("", &notice))).await;
    }
    for Line { views, inbox, .. } in lines {
        drop(views);
        inbox.post(Call::Review);
    }
}

/// The way to one visitor's tab. A shared phone has one for each student.
struct Line {
    role: TabRole,
    id: u64,
    views: watch::Receiver<Arc<str>>,
    inbox: Inbox,
}

async fn change_of(hands: &mut Option<watch::Receiver<Hands>>) {
    match hands {
        Some(hands) => drop(hands.changed().await),
        None => std::future::pending().await,
    }
}

async fn converse(socket: &mut WebSocket, lines: &mut [Line], phone: Option<&Phone>) {
    let mut hands = phone.map(|phone| phone.hands.subscribe());
    let held = |lines: &[Line]| {
        lines.iter().position(|it| it.role.player() == phone.map(Phone::holder)).unwrap_or(0)
    };
    let mut at = held(lines);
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
                        Ok(tapped) => lines[at].inbox.post(Call::Tapped(lines[at].id, tapped)),
                        Err(_) => return,
                    },
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    Some(Ok(Message::Binary(_) | Message::Close(_)) | Err(_)) | None => return,
                }
                continue;
            }
            _ = heartbeats.tick() => {
                if heard_at.elapsed() > SILENCE {
                    return lines.iter().for_each(|line| line.inbox.post(Call::FellSilent));
                } else if lines.len() > 1 && lines.iter().any(|line| line.views.has_changed().is_err()) {
                    return;
                }
                beaten_at.get_or_insert_with(Instant::now);
                Outgoing::Beat(lag.map(|lag| lag.as_millis()))
            }
            () = change_of(&mut hands) => {
                at = held(lines);
                lines[at].views.mark_changed();
                lines.iter().for_each(|line| line.inbox.post(Call::Woken));
                continue;
            }
            changed = lines[at].views.changed() => {
                if changed.is_err() {
                    return;
                }
                let view = lines[at].views.borrow_and_update().clone();
                if view.is_empty() {
                    continue;
                }
                Outgoing::Patch(patch(&std::mem::replace(&mut shown, view.clone()), &view))
            }
        };
        if !send(socket, outgoing).await {
            return;
        }
    }
}
