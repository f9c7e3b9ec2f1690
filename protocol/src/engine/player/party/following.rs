//! Following a party: asking its leader's node for the feed, and showing a client what that and the records say.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::stopwatch::Stopwatch;
use crate::engine::event::Event;
use crate::engine::party::{PartyRole, PartyStage, PartyView};
use crate::engine::player::context::Context;
use crate::engine::timers::Timer;
use crate::games::party::{Prompt, Reply};
use crate::limits::*;
use crate::records::{PartyId, PartyPlan, PromptId};
use crate::replica::PartyTable;
use crate::wire::{Message, Moment, PartyFeed, PartyMessage};
use crate::{NodeId, PlayerId};

/// A party to follow, and what the client is to it.
pub(in crate::engine::player) struct Stake<'a> {
    pub(super) plan: PartyPlan,
    pub(super) role: PartyRole,
    /// Whether it leads the party, and has yet to end it.
    pub(super) is_leading: bool,
    /// A player's signed presence.
    pub(super) presence: Option<&'a ByteBuf>,
    /// What they last gave, and in which round.
    pub(super) reply: Option<(usize, &'a Reply)>,
}

impl Stake<'_> {
    pub(in crate::engine::player) fn of_onlooker(plan: PartyPlan) -> Self {
        Stake { plan, role: PartyRole::Onlooker, is_leading: false, presence: None, reply: None }
    }
}

#[derive(Default)]
pub(in crate::engine::player) struct Following(Option<Box<Followed>>);

struct Followed {
    id: PartyId,
    plan: PartyPlan,
    /// Where it is led, while its leader is in the lobby.
    node: Option<NodeId>,
    /// The latest, and the node that sent it.
    feed: Option<(NodeId, PartyFeed)>,
    /// It starts when a stage reaches us, so a slow link takes none of a player's time.
    clock: Stopwatch,
    heard: Duration,
    ask_at: Duration,
    shown: Option<PartyView>,
}

/// The round that is open.
pub(super) struct Asking<'a> {
    /// From 0.
    pub(super) round: usize,
    pub(super) prompt: &'a Prompt,
    pub(super) id: PromptId,
    pub(super) elapsed: Duration,
    pub(super) allowed: Duration,
    pub(super) is_paused: bool,
    /// Who takes its answers: the leader's node, and which run of the party there.
    pub(super) taker: (NodeId, u64),
}

fn is_sound(feed: &PartyFeed, plan: &PartyPlan) -> bool {
    feed.round < feed.rounds
        && feed.rounds <= MAX_PARTY_ROUNDS
        && feed.teams <= *PARTY_TEAMS.end()
        && feed.answered <= feed.players
        && feed.players <= *PARTY_PLAYERS.end()
        && feed.racing.len() <= PUBLIC_PLACES
        && !matches!(&feed.moment, Moment::Open(prompt, _) if !prompt.is_valid() || prompt.kind() != plan.kind)
}

impl Following {
    pub(in crate::engine::player) fn id(&self) -> Option<PartyId> {
        Some(self.0.as_ref()?.id)
    }

    pub(in crate::engine::player) fn leader(&self) -> Option<PlayerId> {
        Some(self.0.as_ref()?.plan.leader)
    }

    pub(in crate::engine::player) fn partner(&self) -> Option<NodeId> {
        self.0.as_ref()?.node
    }

    pub(super) fn asking(&self, party: PartyId, now: Duration) -> Option<Asking<'_>> {
        let followed = self.0.as_ref().filter(|followed| followed.id == party)?;
        let (node, feed) = followed.feed.as_ref()?;
        let Moment::Open(prompt, seal) = &feed.moment else { return None };
        Some(Asking {
            round: feed.round,
            prompt,
            id: PromptId::of(party, feed.round, prompt, *seal),
            elapsed: followed.clock.elapsed(now),
            allowed: Duration::from_millis(feed.allowed_ms?.into()),
            is_paused: feed.paused,
            taker: (*node, feed.run),
        })
    }

    /// What the client was last shown of that party.
    pub(super) fn shown(&self, party: PartyId) -> Option<&PartyView> {
        self.0.as_ref()?.shown.as_ref().filter(|shown| shown.id == party)
    }

    pub(in crate::engine::player) fn on_connected(&mut self, node: NodeId) {
        if let Some(followed) = self.0.as_mut().filter(|followed| followed.node == Some(node)) {
            followed.ask_at = Duration::ZERO;
        }
    }

    pub(in crate::engine::player) fn on_feed(&mut self, cx: &mut Context, from: NodeId, feed: &PartyFeed) {
        let Some(followed) = self.0.as_mut().filter(|followed| followed.node == Some(from)) else { return };
        let before = followed.feed.as_ref().filter(|(node, _)| *node == from).map(|(_, feed)| feed);
        if before.is_some_and(|before| before.serial >= feed.serial) || !is_sound(feed, &followed.plan) {
            return;
        }
        let stage = |it: &PartyFeed| (it.run, it.round, std::mem::discriminant(&it.moment), it.paused);
        // An open round that is cut short keeps its clock. Any other stage whose length changes starts afresh.
        let is_retimed =
            |it: &PartyFeed| it.allowed_ms != feed.allowed_ms && !matches!(it.moment, Moment::Open(..));
        // The clocks part when either machine sleeps.
        let elapsed = Duration::from_millis(feed.elapsed_ms.into());
        let has_drifted = followed.clock.elapsed(cx.now()).abs_diff(elapsed) > LINK_ALLOWANCE;
        if has_drifted || before.is_none_or(|before| stage(before) != stage(feed) || is_retimed(before)) {
            followed.clock = Stopwatch::at(elapsed);
            followed.clock.set_running(!feed.paused, cx.now());
            followed.shown.take_if(|shown| shown.stage != PartyStage::Over);
        }
        (followed.feed, followed.heard) = (Some((from, feed.clone())), cx.now());
    }

    pub(in crate::engine::player) fn settle(&mut self, cx: &mut Context, stake: Option<Stake>) {
        let Some(stake) = stake else {
            if self.0.take().is_some() {
                cx.set_timer(Timer::Following, None);
                cx.tell(Event::Party(None));
            }
            return;
        };
        self.0.take_if(|followed| followed.plan != stake.plan);
        let followed = self.0.get_or_insert_with(|| Followed::new(stake.plan, cx.now()).into());
        let view = followed.view(cx, &stake);
        let due = followed.ask(cx, &stake, view.stage);
        cx.set_timer(Timer::Following, due);
        let is_known =
            followed.shown.take().is_some_and(|it| PartyView { elapsed: view.elapsed, ..it } == view);
        if !is_known {
            cx.tell(Event::Party(Some(view.clone().into())));
        }
        followed.shown = Some(view);
    }
}

impl Followed {
    fn new(plan: PartyPlan, now: Duration) -> Followed {
        let clock = Stopwatch::default();
        Followed { id: plan.id(), plan, node: None, feed: None, clock, heard: now, ask_at: now, shown: None }
    }

    fn is_silent(&self, now: Duration) -> bool {
        now >= self.heard + SILENCE
    }

    /// Asks for the feed if that is due, and gives when to look again.
    fn ask(&mut self, cx: &mut Context, stake: &Stake, stage: PartyStage) -> Option<Duration> {
        let now = cx.now();
        if stage == PartyStage::Over {
            self.node = None;
            return None;
        }
        // The presence that no longer has the party can overtake its last feed, and one from before the
        // leader's restart still has it. So a node that feeds us comes first.
        let announced_at = cx.net.presences.leading(&self.plan, now);
        let so_far = self.node.filter(|node| cx.reaches(*node));
        let feeds_us = |node: &NodeId| self.feed.as_ref().is_some_and(|(from, _)| from == node);
        let led_at = so_far.filter(|node| feeds_us(node) && !self.is_silent(now)).or(announced_at).or(so_far);
        if std::mem::replace(&mut self.node, led_at) != led_at {
            self.ask_at = now;
        }
        let serial =
            self.feed.as_ref().filter(|(node, _)| Some(*node) == led_at).map(|(_, feed)| feed.serial);
        if stage == PartyStage::Marking {
            self.ask_at = self.ask_at.min(now + RESEND_EVERY);
        }
        if now >= self.ask_at {
            let is_fed = serial.is_some() && now < self.heard + 2 * RESEND_EVERY;
            self.ask_at = now + if is_fed { FOLLOW_EVERY } else { RESEND_EVERY };
            match led_at {
                Some(node) if cx.reaches(node) => {
                    let presence = stake.presence.filter(|_| serial.is_none()).cloned();
                    let lacks_records = stage == PartyStage::Marking;
                    let follow = PartyMessage::Follow { party: self.id, serial, lacks_records, presence };
                    cx.send(node, Message::Party(follow));
                }
                Some(node) => cx.reach(node, cx.net.presences.whereabouts(self.plan.leader, node)),
                None => {}
            }
        }
        // TCP takes minutes to notice that a machine has gone, and another path may do.
        if let Some(node) =
            announced_at.filter(|node| self.is_silent(now) && cx.net.peers.is_silent(*node, now - SILENCE))
        {
            cx.net.peers.drop_link(cx.out, node, "a party's leader is silent");
        }
        Some(if self.is_silent(now) { self.ask_at } else { self.ask_at.min(self.heard + SILENCE) })
    }

    /// Whether the party is over, though its feed hasn't said so.
    fn has_ended_unheard(&self, cx: &Context, table: Option<&PartyTable>, lacks_rounds: bool) -> bool {
        let (now, presences) = (cx.now(), &cx.net.presences);
        let has_leader_moved_on = presences.leading(&self.plan, now).is_none()
            && presences.current(self.plan.leader, now).is_some();
        let is_feeding = self.feed.is_some() && !self.is_silent(now);
        !is_feeding && (table.is_some_and(|table| table.is_over) || (has_leader_moved_on && !lacks_rounds))
    }

    fn stage(&self, cx: &Context, stake: &Stake, table: Option<&PartyTable>) -> PartyStage {
        let feed = self.feed.as_ref().map(|(_, feed)| feed);
        let lacks_rounds = feed.is_some_and(|feed| table.map_or(0, |it| it.rounds.len()) < feed.closed);
        match feed.map(|feed| &feed.moment) {
            _ if cx.hides(self.plan.leader) => PartyStage::Over,
            _ if !stake.is_leading && self.has_ended_unheard(cx, table, lacks_rounds) => PartyStage::Over,
            None | Some(Moment::Gathering) => PartyStage::Gathering,
            Some(Moment::Ready) => PartyStage::Ready,
            Some(Moment::Open(..)) => PartyStage::Open,
            Some(Moment::Closed | Moment::Over) if lacks_rounds => PartyStage::Marking,
            Some(Moment::Closed) => PartyStage::Results,
            Some(Moment::Over) => PartyStage::Over,
        }
    }

    fn view(&self, cx: &mut Context, stake: &Stake) -> PartyView {
        let table = cx.net.party_table(self.id);
        let stage = self.stage(cx, stake, table.as_deref());
        let has_begun = |feed: &&PartyFeed| match feed.moment {
            Moment::Gathering => false,
            Moment::Over => feed.closed > 0,
            Moment::Ready | Moment::Open(..) | Moment::Closed => true,
        };
        let is_over = stage == PartyStage::Over;
        let feed = self.feed.as_ref().map(|(_, feed)| feed);
        let (live, open) = (feed.filter(|_| !is_over), feed.filter(|_| stage == PartyStage::Open));
        let named = |(player, points): &(_, u32)| Some((*player, cx.net.replica().label(*player)?, *points));
        PartyView {
            id: self.id,
            plan: self.plan,
            role: stake.role,
            stage,
            round: feed.filter(has_begun).map_or(0, |feed| feed.round + 1),
            rounds: feed.map_or(0, |feed| feed.rounds),
            prompt: match open.map(|feed| &feed.moment) {
                Some(Moment::Open(prompt, _)) => Some(prompt.clone()),
                _ => None,
            },
            elapsed: self.clock.elapsed(cx.now()),
            allowed: live.and_then(|feed| Some(Duration::from_millis(feed.allowed_ms?.into()))),
            is_paused: live.is_some_and(|feed| feed.paused),
            is_interrupted: !is_over && self.is_silent(cx.now()),
            waits: feed.is_some_and(|feed| feed.waits),
            teams: feed.map_or(0, |feed| feed.teams),
            scoring: feed.map(|feed| feed.scoring).unwrap_or_default(),
            answered: live.filter(|_| stake.role != PartyRole::Player).map(|it| (it.answered, it.players)),
            reply: stake
                .reply
                .filter(|(round, _)| feed.is_some_and(|it| it.round == *round))
                .map(|it| it.1.clone()),
            racing: open.iter().flat_map(|feed| &feed.racing).filter_map(named).collect(),
            table,
        }
    }
}
