//! What someone on the network would record of plain HTTP.

use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use tungstenite::WebSocket;
use tungstenite::protocol::Role;

use super::http::encoded;
use super::wire::Conversation;

/// The traffic of the browsers that it is given to. Its clones are the same capture.
#[derive(Clone, Debug, Default)]
pub struct Capture(Arc<Mutex<Vec<Arc<Mutex<Conversation>>>>>);

/// A request's head, and what follows that.
pub(super) fn split_head(sent: &[u8]) -> (String, &[u8]) {
    let end = sent.windows(4).position(|bytes| bytes == b"\r\n\r\n").map_or(sent.len(), |at| at + 4);
    (String::from_utf8_lossy(&sent[..end]).into_owned(), &sent[end..])
}

pub(super) fn is_socket(head: &str) -> bool {
    head.starts_with("GET /socket")
}

/// What a browser has said on a socket, with its masks taken off.
fn unmasked(frames: &[u8]) -> String {
    let nothing_more = Cursor::new(Vec::new());
    let mut socket = WebSocket::from_partially_read(nothing_more, frames.to_vec(), Role::Server, None);
    std::iter::from_fn(|| socket.read().ok()).map(|message| message.to_string()).collect()
}

impl Capture {
    pub(super) fn record(&self) -> Arc<Mutex<Conversation>> {
        let conversation = Arc::<Mutex<Conversation>>::default();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(conversation.clone());
        conversation
    }

    pub(super) fn conversations(&self) -> Vec<Conversation> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.iter().map(|one| one.lock().unwrap_or_else(PoisonError::into_inner).clone()).collect()
    }

    /// All of it, both ways, as text.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for Conversation { sent, received } in self.conversations() {
            let (head, rest) = split_head(&sent);
            let rest = if is_socket(&head) { unmasked(rest) } else { String::from_utf8_lossy(rest).into() };
            text.extend([head, rest, String::from_utf8_lossy(&received).into_owned()]);
        }
        text
    }

    /// Whether a secret is in it, as it is or as a form sends it.
    pub fn holds(&self, secret: &str) -> bool {
        let text = self.text();
        text.contains(secret) || text.contains(&encoded(secret))
    }
}
