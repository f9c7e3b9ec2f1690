//! What a request says of the browser that sent it.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use clap::ValueEnum;
use parlor_node::guests::Pass;
use serde::Deserialize;
use tokio::sync::OwnedSemaphorePermit;

use crate::text::{self, Lang};
use crate::web::assets;
use crate::web::door::{Door, is_same_secret};
use crate::web::registry::Ticket;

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
    pub(super) lang: String,
    pub(super) name: String,
    pub(super) path: String,
    pub(super) token: String,
}

#[derive(Clone)]
pub(super) struct Browser {
    pub(super) connection: Connection,
    pub(super) query: Query,
    pub(super) language: Lang,
    /// A new one, if it sent none.
    pub(super) pass: Pass,
    pub(super) sent_cookie: bool,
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
        let pass = cookie(headers, &door.cookie_name()).and_then(Pass::from_hex);
        let chosen =
            language_named(&query.lang).or_else(|| language_named(cookie(headers, LANGUAGE_COOKIE)?));
        Browser {
            connection,
            query,
            language: chosen.or_else(|| wanted_language(headers)).unwrap_or(Lang::En),
            sent_cookie: pass.is_some(),
            pass: pass.unwrap_or_else(Pass::random),
        }
    }

    /// Says something in its language. One thread serves every browser, so this spans no `await`.
    pub(super) fn speak<T>(&self, say: impl FnOnce() -> T) -> T {
        text::set_language(Some(self.language));
        say()
    }

    pub(super) fn ticket(&self, path: &str) -> Ticket {
        let (pass, code) = (self.pass.clone(), self.query.code.clone());
        Ticket { pass, code, path: path.to_owned(), address: self.connection.remote }
    }

    /// What its commands must carry, which no other site can read. It outlives a restart, but not
    /// an update of the script.
    pub(super) fn token(&self) -> String {
        self.pass.token(&assets::VERSION)
    }

    pub(super) fn owns(&self, token: &str) -> bool {
        self.sent_cookie && is_same_secret(token, &self.token())
    }

    /// The values of `Set-Cookie` that keep its pass, and any language that it has just chosen.
    pub(super) fn cookies(&self, door: &Door) -> Vec<String> {
        let mut pairs = vec![format!("{}={}", door.cookie_name(), self.pass.to_hex())];
        if language_named(&self.query.lang).is_some() {
            pairs.push(format!("{LANGUAGE_COOKIE}={}", self.language.code()));
        }
        // With Strict, a link from another site would arrive without the pass, and be given a new one.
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
