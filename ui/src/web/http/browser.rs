//! What a request says of the browser that sent it.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HOST};
use clap::ValueEnum;
use parlor_node::guests::{Guest, Pass, Recognised, Source};
use serde::Deserialize;
use tokio::sync::OwnedSemaphorePermit;

use crate::text::Lang;
use crate::web::limits::SHARERS;
use crate::web::site;
use parlor_node::hosting::Door;
use parlor_node::hosting::Ticket;

const LANGUAGE_COOKIE: &str = "parlor-language";
/// The longest that browsers keep one. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// The two ends of a connection, which counts against the limits for as long as this lives.
#[derive(Clone)]
pub(super) struct Connection {
    pub(super) local: IpAddr,
    pub(super) remote: IpAddr,
    /// Its place among all connections, and among those of its address.
    pub(super) _held: Arc<(OwnedSemaphorePermit, Arc<()>)>,
}

/// What any address may have after its `?`.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Query {
    pub(super) code: String,
    /// A one-time code, from its QR code.
    pub(super) key: String,
    pub(super) lang: String,
    pub(super) name: String,
    pub(super) path: String,
    pub(super) request: String,
    pub(super) token: String,
}

#[derive(Clone)]
pub(super) struct Browser {
    pub(super) connection: Connection,
    pub(super) query: Query,
    pub(super) language: Lang,
    pub(super) source: Source,
    /// Whether the network can't read what passes.
    pub(super) is_private: bool,
    /// The pass in its cookie, and what that is worth from here.
    pub(super) sent: Option<(Pass, Recognised)>,
    /// The passes of the others who share it. They follow in the same cookie, and all work.
    pub(super) sharers: Vec<Pass>,
    pub(super) host_pass: Option<Pass>,
}

/// Empty if there is none, or it isn't text.
pub(super) fn host_header(headers: &HeaderMap) -> &str {
    headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default()
}

/// It is the same for each of a teacher's classes.
fn host_cookie_name(door: &Door) -> String {
    format!("parlor-{}-host", door.site.bound.port())
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Other sites at this address may have set cookies that aren't text.
    let pairs = headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok())
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

fn language_named(tag: &str) -> Option<Lang> {
    Lang::from_str(tag.split(['-', ';']).next()?.trim(), true).ok()
}

/// Browsers list their languages from the most wanted.
fn wanted_language(headers: &HeaderMap) -> Option<Lang> {
    headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?.split(',').find_map(language_named)
}

impl Browser {
    pub(super) fn new(door: &Door, connection: Connection, headers: &HeaderMap, query: Query) -> Browser {
        let source = if door.site.is_secure { Source::Https } else { Source::Plain(connection.remote) };
        let passes = cookie(headers, &door.cookie_name()).into_iter().flat_map(|passes| passes.split('.'));
        let recognised = |pass: Pass| (pass.clone(), door.guests.recognise(&pass, source));
        let mut passes = Vec::from_iter(passes.take(SHARERS).filter_map(Pass::from_hex).map(recognised));
        passes.sort_by_key(|(_, worth)| *worth != Recognised::Valid);
        let mut passes = passes.into_iter();
        let chosen =
            language_named(&query.lang).or_else(|| language_named(cookie(headers, LANGUAGE_COOKIE)?));
        Browser {
            is_private: site::is_private(
                &door.site,
                host_header(headers),
                connection.remote,
                connection.local,
            ),
            connection,
            query,
            language: chosen.or_else(|| wanted_language(headers)).unwrap_or(Lang::En),
            source,
            sent: passes.next(),
            sharers: passes.filter(|(_, worth)| *worth == Recognised::Valid).map(|(pass, _)| pass).collect(),
            host_pass: cookie(headers, &host_cookie_name(door)).and_then(Pass::from_hex),
        }
    }

    /// Its pass, if that opens an account from here. This is the only way from a cookie to an account.
    pub(super) fn pass(&self) -> Option<&Pass> {
        self.sent.as_ref().filter(|(_, worth)| *worth == Recognised::Valid).map(|(pass, _)| pass)
    }

    /// That one, and then those of any who share the browser.
    pub(super) fn passes(&self) -> impl Iterator<Item = &Pass> {
        self.pass().into_iter().chain(&self.sharers)
    }

    /// The same browser, once it has been given that pass.
    pub(super) fn with_pass(self, pass: Pass) -> Browser {
        Browser { sent: Some((pass, Recognised::Valid)), ..self }
    }

    /// The guest whose pass it has, if that was given to another address.
    pub(super) fn moved_guest(&self) -> Option<&Guest> {
        match &self.sent {
            Some((_, Recognised::Elsewhere(guest))) if !guest.removed => Some(guest),
            _ => None,
        }
    }

    pub(super) fn ticket(&self, path: &str) -> Ticket {
        Ticket {
            pass: self.pass().cloned(),
            host_pass: self.host_pass.clone(),
            code: self.query.code.clone(),
            path: path.to_owned(),
            address: self.connection.remote,
            source: self.source,
            is_private: self.is_private,
        }
    }

    /// The values of `Set-Cookie` that keep the passes that work, and any language that it has just
    /// chosen. A browser that has sent no pass is given none: it may have one that it didn't send.
    pub(super) fn cookies(&self, door: &Door) -> Vec<String> {
        let passes = Vec::from_iter(self.passes().map(|pass| pass.to_hex().to_string())).join(".");
        let mut pairs = Vec::from_iter(self.pass().map(|_| format!("{}={passes}", door.cookie_name())));
        if door.host_browsers().purpose(&self.ticket("")).is_some() {
            pairs.extend(
                self.host_pass.iter().map(|pass| format!("{}={}", host_cookie_name(door), pass.to_hex())),
            );
        }
        if language_named(&self.query.lang).is_some() {
            pairs.push(format!("{LANGUAGE_COOKIE}={}", self.language.code()));
        }
        // With Strict, a link from another site would arrive without the pass.
        let secure = if door.site.is_secure { "; Secure" } else { "" };
        let flags = format!("; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
        pairs.into_iter().map(|pair| pair + &flags).collect()
    }
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn the_first_of_a_browsers_languages_that_we_speak_is_taken() {
        let wanted =
            |line: &str| wanted_language(&HeaderMap::from_iter([(ACCEPT_LANGUAGE, line.parse().unwrap())]));
        assert_eq!(wanted("vi-VN,vi;q=0.9,en;q=0.8"), Some(Lang::Vi));
        assert_eq!(wanted("fr-FR, VI;q=0.9, en;q=0.8"), Some(Lang::Vi));
        assert_eq!(wanted("en-GB,vi;q=0.9"), Some(Lang::En));
        assert_eq!(wanted("*"), None);
    }

    #[test]
    fn our_cookie_is_found_among_those_of_other_hosts() {
        let line = HeaderValue::from_bytes(b"x=\xff; parlor-12=no; parlor-1=yes").unwrap();
        assert_eq!(cookie(&HeaderMap::from_iter([(COOKIE, line)]), "parlor-1"), Some("yes"));
    }
}
