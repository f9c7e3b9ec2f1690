//! Which of the node's players a message is for. One that is for nobody is answered here.

use super::command::Audience;
use super::io::ClientId;
use super::outbox::Notice;
use super::parts::Parts;
use super::player::LocalPlayer;
use super::rates::Meter;
use crate::NodeId;
use crate::wire::{Challenge, DeclineReason, Heartbeat, InviteId, Message, PartyMessage, Watch};

/// Where a message came from.
#[derive(Clone, Copy)]
struct Sender {
    node: NodeId,
    /// On our own node, the client that sent it, which is never the one that it is for.
    client: Option<ClientId>,
}

fn find(parts: &Parts, sender: Sender, concerned: impl Fn(&LocalPlayer) -> bool) -> Option<ClientId> {
    parts.players().find(|(id, player)| Some(*id) != sender.client && concerned(player)).map(|(id, _)| id)
}

fn answer(parts: &mut Parts, to: NodeId, message: Message) {
    if to == parts.gateway.net.node() {
        parts.out.notify(Notice::Loopback(None, Box::new(message)));
    } else {
        parts.gateway.net.peers.send(&mut parts.out, to, &message);
    }
}

pub(super) fn deliver(parts: &mut Parts, from: NodeId, client: Option<ClientId>, message: Message) {
    let sender = Sender { node: from, client };
    match message {
        Message::Challenge(challenge) => on_challenge(parts, from, challenge),
        Message::Accept { invite, nonce, swap, score } => {
            if let Some(id) = find(parts, sender, |player| player.has_sent(from, invite)) {
                parts.with_player(id, |player, cx| player.on_accept(cx, nonce, swap, score));
            } else if find(parts, sender, |player| player.plays_by(from, invite)).is_none() {
                answer(parts, from, Message::Withdraw { invite });
            }
        }
        Message::Decline { invite, reason } => {
            parts.for_players(
                |player| player.has_sent(from, invite),
                |player, cx| player.on_decline(cx, reason),
            );
        }
        Message::Withdraw { invite } => {
            parts.gateway.net.invites.close(from, invite, DeclineReason::Declined);
            parts.for_players(
                |player| player.has_received(from, invite),
                |player, cx| player.on_withdraw(cx, from, invite),
            );
        }
        Message::Heartbeat(heartbeat) => on_heartbeat(parts, sender, &heartbeat),
        Message::Paused { match_id } => {
            parts.for_players(|player| player.is_playing(match_id), |player, _| player.on_paused(from));
        }
        Message::Stranger { match_id } => {
            parts
                .for_players(|player| player.is_playing(match_id), |player, cx| player.on_stranger(cx, from));
        }
        Message::Watch(watch) => on_watch(parts, from, &watch),
        Message::Feed(feed) => {
            parts.for_clients(
                |client| client.awaits_feed(from, &feed),
                |client, cx| client.on_feed(cx, from, &feed),
            );
        }
        Message::Chat(signed) => {
            if let Ok(remark) = parts.gateway.open_remark(&mut parts.out, from, &signed)
                && let Some(id) = find(parts, sender, |player| player.is_addressed_by(&remark))
                && parts.gateway.take_remark(&remark, parts.out.now())
            {
                parts.with_player(id, |player, cx| {
                    player.on_chat(cx, remark.player, Audience::Opponent, &remark.text)
                });
            }
        }
        Message::Party(message) => on_party(parts, from, message),
        // These are the node's own, which has dealt with them.
        Message::Presences { .. }
        | Message::Farewell {}
        | Message::Summary { .. }
        | Message::Reconcile { .. }
        | Message::Reconciled { .. }
        | Message::Fetch { .. }
        | Message::Records { .. } => {}
    }
}

fn on_challenge(parts: &mut Parts, from: NodeId, challenge: Challenge) {
    let Parts { out, gateway, .. } = parts;
    if !gateway.charge(out, from, Meter::Challenges, 1) {
        return;
    }
    let Some(challenger) = gateway.identify(out, from, &challenge.presence) else {
        return tracing::debug!(node = %from, "dropped a challenge whose presence isn't of that node");
    };
    let invite = challenge.invite;
    match (parts.gateway.net.invites.answer_to(from, invite), parts.gateway.net.client_of(challenge.to)) {
        (Some(reason), _) => answer(parts, from, Message::Decline { invite, reason }),
        (None, Some(id)) => {
            parts.with_player(id, |player, cx| player.on_challenge(cx, from, challenger, challenge))
        }
        (None, None) => {
            parts.gateway.net.invites.close(from, invite, DeclineReason::Away);
            answer(parts, from, Message::Decline { invite, reason: DeclineReason::Away });
        }
    }
}

fn on_heartbeat(parts: &mut Parts, sender: Sender, heartbeat: &Heartbeat) {
    let match_id = heartbeat.match_id;
    if let Some(invite) = heartbeat.nonce.map(InviteId::committing_to)
        && let Some(id) = find(parts, sender, |player| player.has_accepted(sender.node, invite))
    {
        parts.with_player(id, |player, cx| player.on_reveal(cx, heartbeat));
    }
    let recorded =
        |player: &LocalPlayer| parts.gateway.net.replica().outcome(match_id, player.id()).is_some();
    let found = find(parts, sender, |player| player.is_playing(match_id))
        .or_else(|| find(parts, sender, |player| player.has_played(match_id)))
        .or_else(|| find(parts, sender, recorded));
    if let Some(id) = found {
        return parts.with_player(id, |player, cx| player.on_heartbeat(cx, sender.node, heartbeat));
    }
    // Its player may be about to sign in.
    let is_awaited =
        parts.gateway.net.player_count() == 0 || parts.interrupted().any(|(_, id)| id == match_id);
    if !heartbeat.over && !is_awaited {
        answer(parts, sender.node, Message::Stranger { match_id });
    }
}

fn on_watch(parts: &mut Parts, from: NodeId, watch: &Watch) {
    if parts.gateway.charge(&mut parts.out, from, Meter::Challenges, 1)
        && let Some(id) = parts.gateway.net.client_of(watch.player)
    {
        parts.with_player(id, |player, cx| player.on_watch(cx, from, watch));
    }
}

fn on_party(parts: &mut Parts, from: NodeId, message: PartyMessage) {
    let leader_of = |parts: &Parts, party| parts.players().find(|(_, it)| it.leads(party)).map(|(id, _)| id);
    match message {
        PartyMessage::Follow { party, serial, lacks_records, presence } => {
            let Some(id) = leader_of(parts, party) else { return };
            let Parts { out, gateway, .. } = parts;
            if presence.is_some() && !gateway.charge(out, from, Meter::Presences, 1) {
                return;
            }
            let player = presence.and_then(|signed| gateway.identify(out, from, &signed));
            if lacks_records {
                gateway.net.offer_records();
            }
            parts.with_player(id, |leader, cx| leader.leading().on_follow(cx, from, serial, player));
        }
        PartyMessage::Feed(feed) => parts.for_clients(
            |client| client.follows_party(feed.party),
            |client, cx| client.on_party_feed(cx, from, &feed),
        ),
        PartyMessage::Answer { party, round, answer } => {
            if let Some(id) = leader_of(parts, party) {
                parts.with_player(id, |leader, cx| leader.leading().on_answer(cx, from, round, *answer));
            }
        }
        PartyMessage::Received { player, signature } => {
            if let Some(id) = parts.gateway.net.client_of(player) {
                parts.with_player(id, |player, _| player.answering().on_received(from, signature));
            }
        }
    }
}
