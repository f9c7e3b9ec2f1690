//! Sending a capture to its host again, to see what that gets into.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Write};

use super::browser::Browser;
use super::capture::{Capture, is_socket, split_head};
use super::http::Answer;

/// Each is tried with each cookie. The projector is left out, since outside a class it is anyone's.
const PAGES: [&str; 4] = ["/", "/account", "/class", "/host/"];

/// What an answer has let its asker into, if anything.
fn breach(answer: &Answer) -> Option<&'static str> {
    let gives_pass = answer.all("set-cookie").iter().any(|cookie| !cookie.starts_with("parlor-language="));
    match answer.status {
        101 => Some("a socket"),
        _ if !answer.header("parlor-token").is_empty() => Some("a live page"),
        _ if !answer.header("content-disposition").is_empty() => Some("a file"),
        _ => gives_pass.then_some("a pass"),
    }
}

impl Capture {
    /// Each cookie that the host has set, as a browser sends it back.
    fn cookies(&self) -> BTreeSet<String> {
        let text = self.text();
        let lines = text.lines().filter_map(|line| line.strip_prefix("set-cookie: "));
        lines.filter_map(|line| line.split(';').next()).map(str::to_owned).collect()
    }

    /// Sends every request again from that browser's machine, byte for byte, and then tries each cookie
    /// on each page. Gives what it got into: a socket, a live page, a file or a pass.
    #[track_caller]
    pub fn replay_from(&self, stranger: &Browser) -> Vec<String> {
        let mut requests = BTreeSet::new();
        for conversation in self.conversations() {
            let (head, _) = split_head(&conversation.sent);
            requests.insert(if is_socket(&head) { head.into_bytes() } else { conversation.sent });
        }
        for cookie in self.cookies() {
            let request = |page| stranger.request("GET", page).with("Cookie", &cookie).text().into_bytes();
            requests.extend(PAGES.map(request));
        }
        let replay = |request: &[u8]| -> io::Result<Answer> {
            let mut wire = stranger.connect();
            wire.write_all(request)?;
            Answer::read_head(&mut BufReader::new(wire))
        };
        let mut breaches = Vec::new();
        for request in requests.iter().filter(|request| !request.is_empty()) {
            let answer = replay(request).expect("the host answers");
            breaches.extend(breach(&answer).map(|what| format!("{what}, by {}", split_head(request).0)));
        }
        breaches
    }

    /// Requires that a replay from that browser's machine gets into nothing, and that the capture holds
    /// no account's file, no field for a password and none of these secrets.
    #[track_caller]
    pub fn assert_worthless(&self, stranger: &Browser, secrets: &[&str]) {
        assert!(!self.cookies().is_empty() && self.holds("data-path="), "no guest was recorded");
        for secret in secrets.iter().chain(&["PARLORXA", "type=\"password\"", "id=\"recovery"]) {
            assert!(!self.holds(secret), "the capture holds {secret}");
        }
        assert_eq!(self.replay_from(stranger), [""; 0]);
    }
}
