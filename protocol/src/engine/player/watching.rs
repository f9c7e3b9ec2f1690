//! Watching a match between two others.

use std::time::Duration;

use super::context::Context;
use crate::engine::command::Refusal;
use crate::engine::event::{Event, Spectacle};
use crate::engine::net::{Expense, Spender};
use crate::engine::timers::Timer;
use crate::games::Seat;
use crate::limits::{GRACE, RESEND_EVERY, SHARE_RETRY, SILENCE};
use crate::records::{Claim, MatchId, Transcript, Verified};
use crate::wire::{Feed, Message, Watch};
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Watching {
    watched: Option<Watched>,
}

#[derive(Debug)]
struct Watched {
    /// The player whose node we ask.
    host: PlayerId,
    node: Option<NodeId>,
    transcript: Option<Transcript>,
    /// The match's furthest record, which may have steps that we missed.
    record: Option<Verified>,
    shown: Option<Spectacle>,
    heard: Duration,
    asked_since: Duration,
    ask_at: Duration,
    over: bool,
}

impl Watching {
    fn under_way(&self) -> Option<&Watched> {
        self.watched.as_ref().filter(|watched| !watched.over)
    }

    /// The node that we ask.
    pub(super) fn partner(&self) -> Option<NodeId> {
        self.under_way()?.node
    }

    pub(super) fn match_id(&self) -> Option<MatchId> {
        Some(self.watched.as_ref()?.transcript.as_ref()?.id())
    }

    pub(super) fn awaits(&self, from: NodeId, feed: &Feed) -> bool {
        self.under_way().is_some_and(|watched| {
            let of_our_match = feed.match_id.is_some() && feed.match_id == self.match_id();
            watched.node == Some(from)
                && (of_our_match || feed.player.is_none_or(|player| player == watched.host))
        })
    }

    pub(super) fn start(&mut self, cx: &Context, host: PlayerId) -> Result<(), Refusal> {
        if cx.nodes_of(host).is_empty() {
            return Err(Refusal::NotOnline);
        }
        let now = cx.now();
        self.watched = Some(Watched {
            host,
            node: None,
            transcript: None,
            record: None,
            shown: None,
            heard: now,
            asked_since: now,
            ask_at: now,
            over: false,
        });
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        self.watched = None;
    }

    pub(super) fn on_connected(&mut self, node: NodeId) {
        if let Some(watched) = self.watched.as_mut().filter(|watched| watched.node == Some(node)) {
            watched.ask_at = Duration::ZERO;
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, spender: Spender) {
        if self.under_way().is_some_and(|watched| watched.ask_at <= cx.now()) {
            self.ask(cx, spender);
        }
        cx.set_timer(Timer::Watch, self.under_way().map(|watched| watched.ask_at));
    }

    fn ask(&mut self, cx: &mut Context, spender: Spender) {
        let Some(watched) = &mut self.watched else { return };
        let now = cx.now();
        watched.ask_at = now + RESEND_EVERY;
        let patience = if watched.transcript.is_some() { GRACE } else { SILENCE };
        if now >= watched.heard + SILENCE + patience {
            return self.end(cx);
        }
        if let Some(terms) = watched.transcript.as_ref().map(Transcript::terms)
            && now >= watched.heard.max(watched.asked_since) + SILENCE
        {
            let other = terms.seat_of(watched.host).map_or(Seat::First, Seat::other);
            watched.host = terms.side(other).player;
            watched.asked_since = now;
        }
        let host = watched.host;
        watched.node = cx.nodes_of(host).first().copied();
        let Some(node) = watched.node else { return };
        if !cx.reaches(node) {
            if watched.transcript.is_none() && now >= watched.heard + SILENCE {
                let obstacle = cx.net.obstacle(host, node, now);
                self.end(cx);
                return cx.report_no_path(host, obstacle);
            }
            return cx.reach(node, cx.net.presences().whereabouts(host, node));
        }
        if node != cx.net.node() && !cx.net.afford(spender, Expense::Request, now) {
            watched.ask_at = now + SHARE_RETRY;
            return;
        }
        let match_id = watched.transcript.as_ref().map(Transcript::id);
        let have = watched.transcript.as_ref().map_or(0, |transcript| transcript.steps().len());
        cx.send(node, Message::Watch(Watch { match_id, have, player: Some(host) }));
    }

    pub(super) fn on_feed(&mut self, cx: &mut Context, from: NodeId, feed: &Feed) {
        let Some(watched) = &mut self.watched else { return };
        if let (None, Some(terms)) = (&watched.transcript, &feed.terms) {
            watched.transcript = terms.seat_of(watched.host).map(|_| Transcript::new(terms.clone()));
        }
        if watched.transcript.as_ref().map(Transcript::id) != feed.match_id {
            return;
        }
        if let Some(transcript) = &mut watched.transcript
            && let Some(known) = transcript.steps().len().checked_sub(feed.from)
            && feed.steps.iter().skip(known).any(|step| transcript.accept(step.clone()).is_err())
        {
            // What came before it is sound, and the other player may send the rest.
            cx.net.refuse(cx.out, from, "a step in a feed is illegal or forged");
            return self.show(cx);
        }
        watched.heard = cx.now();
        if feed.over { self.end(cx) } else { self.show(cx) }
    }

    fn end(&mut self, cx: &mut Context) {
        match &mut self.watched {
            Some(Watched { transcript: Some(_), over, .. }) => {
                *over = true;
                self.show(cx);
            }
            _ => {
                self.watched = None;
                cx.tell(Event::Refused(Refusal::NotPlaying));
            }
        }
    }

    /// A record of the watched match has its result.
    pub(super) fn on_record(&mut self, cx: &mut Context, record: &Verified) {
        if let (Some(watched), Claim::Match(played)) = (&mut self.watched, record.claim()) {
            // Anyone who watches could publish a part, but only a player countersigns.
            watched.over |= played.countersigned;
            watched.record = Some(record.clone());
        }
        self.show(cx);
    }

    fn show(&mut self, cx: &mut Context) {
        let Some(Watched { transcript: Some(transcript), record, shown, over, .. }) = &mut self.watched
        else {
            return;
        };
        let (id, terms) = (transcript.id(), transcript.terms());
        let positions = record.as_ref().filter(|_| *over).and_then(Verified::positions);
        let further = positions.and_then(|all| all.into_iter().skip(transcript.steps().len()).next_back());
        let spectacle = Spectacle {
            id,
            setup: terms.setup,
            players: terms.sides.map(|side| side.player),
            names: terms.sides.map(|side| cx.describe(side.player).map(|player| player.name)),
            position: further.unwrap_or_else(|| transcript.position().clone()),
            over: *over,
            outcomes: terms.sides.map(|side| cx.net.replica().outcome(id, side.player).filter(|_| *over)),
        };
        if shown.as_ref() != Some(&spectacle) {
            *shown = Some(spectacle.clone());
            cx.tell(Event::Spectacle(Box::new(spectacle)));
        }
    }
}
