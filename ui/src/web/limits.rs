//! What browsers may ask of a host. A class may share one address, so those limits hold a whole hall.

use std::time::Duration;

use parlor_node::hosting::Rate;

pub(super) const CONNECTIONS: usize = 2048;
pub(super) const CONNECTIONS_PER_ADDRESS: usize = 1024;
/// Other sites on the host's address add their cookies to ours.
pub(super) const HEADER_BYTES: usize = 32 * 1024;
pub(super) const BODY_BYTES: usize = 4 * 1024;
/// Of a file. The script sends no more of one, which is enough to tell that it is too large.
pub(super) const UPLOAD_BYTES: usize = crate::sheets::limits::MAX_FILE_BYTES + 1;
pub(super) const MESSAGE_BYTES: usize = 16 * 1024;
/// Of the words or the questions that are pasted for a party, which fit a message in any script.
pub(super) const PASTE_CHARS: usize = 5_000;
/// The host's own page sends the form of a question, whose fields hold up to 14,000 characters.
pub(super) const HOSTS_MESSAGE_BYTES: usize = 64 * 1024;
/// For a request's headers or its body, for a TLS handshake, and between requests.
pub(super) const REQUEST_WITHIN: Duration = Duration::from_secs(10);
/// The life of a connection that doesn't become a socket.
pub(super) const CONNECTION_LIFE: Duration = Duration::from_secs(300);

pub(super) const HEARTBEAT_EVERY: Duration = Duration::from_millis(1500);
/// A socket that says nothing, or takes nothing, for this long is closed.
pub(super) const SILENCE: Duration = Duration::from_secs(5);
/// Of one socket. A key that is held down repeats 30 times a second.
pub(super) const MESSAGES: Rate = Rate { burst: 200, every: Duration::from_millis(20) };
pub(super) const TABS_PER_GUEST: usize = 16;
pub(super) const SHARERS: usize = 4;
/// Taps that wait for a visitor's turn. More are dropped.
pub(super) const WAITING_CALLS: usize = 256;
/// The visitors whose taps and news are worked on at once, each on a thread.
pub(super) const TURNS_AT_ONCE: usize = 16;
/// Guests whose screens are remembered. The one who has been gone longest makes room for a newcomer.
pub(super) const VISITING_GUESTS: usize = 1024;
pub(super) const PROJECTORS: usize = 32;

pub(super) const GUESTS_PER_ROOM: usize = 10_000;
/// Passwords that wait their turn to be stretched.
pub(super) const WAITING_PASSWORDS: usize = 128;
/// The guests of one name whom the join form offers. The rest type their tag too.
pub(super) const NAMESAKES_SHOWN: usize = 8;
/// The matches in one download, which is made in memory.
pub(super) const RESULTS_PER_DOWNLOAD: usize = 100_000;
