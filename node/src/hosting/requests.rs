//! Browsers that wait to be let in, and the one-time codes that lead some of them there.
//!
//! Nothing here lets anyone in by itself, since all of it can be read on the network. A person answers
//! each request, on a screen that shows the same check number as the browser that waits, and only
//! the address that has asked can collect the answer.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::guests::{Pass, Source};
use parlor_protocol::PlayerId;

use super::host_browsers::Purpose;
use super::limits::{CODE_LIFE, REQUEST_LIFE, WAITING_REQUESTS};
use super::secrets::{is_same_secret, random_code, random_secret, read_code};
use super::ticket::Ticket;

/// 35 bits. A right guess only earns a question on the screen that shows the code.
const CODE_LENGTH: usize = 8;
/// A waiting page asks every second, so one that hasn't for this long may have been closed.
const SILENT_AFTER: Duration = Duration::from_secs(3);

/// What a browser asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Account(PlayerId),
    /// To play in the seat that this player holds, and whether beside others in one browser.
    Seat {
        holder: PlayerId,
        shares: bool,
    },
    Device(Purpose),
}

/// Who answers a request.
#[derive(Clone, PartialEq, Eq)]
pub enum Judge {
    /// The host, who is shown the account's name.
    Host { name: String, is_organiser: bool },
    /// The browser with this pass, which showed the code.
    Browser(Pass),
}

#[derive(Clone)]
pub struct Request {
    /// A later one has a higher.
    pub id: u64,
    pub access: Access,
    pub judge: Judge,
    pub address: IpAddr,
    pub check: u16,
    pub is_granted: bool,
    /// It is in the waiting page's address.
    secret: String,
    source: Source,
    asked_at: Instant,
    heard_at: Instant,
}

/// A one-time code that nobody has typed yet.
#[derive(Clone)]
pub struct Offer {
    pub code: String,
    pub until: Instant,
    shown_to: Pass,
    access: Access,
}

#[derive(Default)]
pub struct Requests {
    offers: Vec<Offer>,
    requests: Vec<Request>,
    count: u64,
}

impl Requests {
    /// Forgets whatever has lapsed.
    pub fn tidy(&mut self, now: Instant) {
        self.offers.retain(|offer| now < offer.until);
        self.requests.retain(|request| now < request.asked_at + REQUEST_LIFE);
    }

    /// Makes a code for the browser with that pass to show, in place of any that it has.
    pub fn offer(&mut self, shown_to: &Pass, access: Access, now: Instant) {
        self.withdraw(shown_to);
        let (code, until) = (random_code(CODE_LENGTH), now + CODE_LIFE);
        self.offers.push(Offer { code, until, shown_to: shown_to.clone(), access });
    }

    /// Ends a browser's code, and refuses whoever has typed it and waits.
    pub fn withdraw(&mut self, shown_to: &Pass) {
        let judge = Judge::Browser(shown_to.clone());
        self.offers.retain(|offer| offer.shown_to != *shown_to);
        self.requests.retain(|request| request.is_granted || request.judge != judge);
    }

    pub fn offer_shown_to(&self, pass: &Pass) -> Option<Offer> {
        self.offers.iter().find(|offer| offer.shown_to == *pass).cloned()
    }

    /// Uses a code up, and gives the secret of the request that it has become.
    pub fn redeem(&mut self, typed: &str, ticket: &Ticket, now: Instant) -> Option<String> {
        let typed = read_code(typed);
        let at = self.offers.iter().position(|offer| is_same_secret(&offer.code, &typed))?;
        let offer = self.offers.remove(at);
        self.ask(offer.access, Judge::Browser(offer.shown_to), ticket, now)
    }

    /// Gives the request's secret, or `None` if too many wait.
    pub fn ask(&mut self, access: Access, judge: Judge, ticket: &Ticket, now: Instant) -> Option<String> {
        // Someone who has closed the page and asked again is one person.
        self.requests.retain(|old| {
            (old.access, old.address) != (access, ticket.address) || now < old.heard_at + SILENT_AFTER
        });
        if self.requests.len() >= WAITING_REQUESTS {
            return None;
        }
        self.count += 1;
        let secret = random_secret();
        self.requests.push(Request {
            id: self.count,
            access,
            judge,
            address: ticket.address,
            check: rand::random_range(1000..10_000),
            is_granted: false,
            secret: secret.clone(),
            source: ticket.source,
            asked_at: now,
            heard_at: now,
        });
        Some(secret)
    }

    /// Whether any code is shown, or has been typed and not yet led anywhere.
    pub fn has_codes(&self) -> bool {
        !self.offers.is_empty()
            || self.requests.iter().any(|request| matches!(request.judge, Judge::Browser(_)))
    }

    /// Those with no answer yet, the earliest first.
    pub fn unanswered(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter().filter(|request| !request.is_granted)
    }

    /// Of several who claim one account from the host, granting one refuses the others.
    pub fn grant(&mut self, id: u64) {
        let Some(request) = self.requests.iter_mut().find(|request| request.id == id) else { return };
        request.is_granted = true;
        let Request { access, judge, .. } = request.clone();
        self.requests.retain(|other| other.is_granted || other.access != access || other.judge != judge);
    }

    pub fn forget(&mut self, id: u64) {
        self.requests.retain(|request| request.id != id);
    }

    /// A browser's own request. `None` once it has been refused, has lapsed or has been collected.
    pub fn look_up(&mut self, secret: &str, source: Source, now: Instant) -> Option<Request> {
        let is_it = |it: &&mut Request| it.source == source && is_same_secret(&it.secret, secret);
        let request = self.requests.iter_mut().find(is_it)?;
        request.heard_at = now;
        Some(request.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACCESS: Access = Access::Account(PlayerId([1; 32]));

    fn ticket(host: u8) -> Ticket {
        let address = IpAddr::from([10, 0, 0, host]);
        let (code, path, source) = (String::new(), String::new(), Source::Plain(address));
        Ticket { pass: None, host_pass: None, code, path, address, source, is_private: false }
    }

    #[test]
    fn a_code_works_once_and_for_five_minutes() {
        let (mut requests, pass, now) = (Requests::default(), Pass::random(), Instant::now());
        let mut redeem_twice_after = |seconds| {
            requests.offer(&pass, ACCESS, now);
            let code = requests.offer_shown_to(&pass).unwrap().code.to_lowercase();
            requests.tidy(now + Duration::from_secs(seconds));
            [1, 2].map(|host| requests.redeem(&code, &ticket(host), now).is_some())
        };
        assert_eq!(redeem_twice_after(299), [true, false]);
        assert_eq!(redeem_twice_after(300), [false, false]);
    }

    #[test]
    fn asking_again_replaces_only_a_request_whose_page_has_gone() {
        let (mut requests, now) = (Requests::default(), Instant::now());
        let judge = Judge::Host { name: "An".into(), is_organiser: false };
        let mut ask_after = |seconds| {
            requests.ask(ACCESS, judge.clone(), &ticket(1), now + Duration::from_secs(seconds));
            requests.unanswered().count()
        };
        assert_eq!([0, 10, 11].map(&mut ask_after), [1, 1, 2]);
    }
}
