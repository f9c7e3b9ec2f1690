//! Asking each neighbour to relay for us, and telling the engine which do.

use std::io;
use std::time::{Duration, Instant};

use libp2p::core::transport::ListenerId;
use libp2p::relay::client::Event;
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::limits::{CUT_OFF, MAX_RELAYS};
use parlor_protocol::wire::{Relay, Route};

use super::reservations::Reservation;
use super::through;
use crate::network::Network;
use crate::network::adapters::is_link_local;
use crate::network::addresses::{node_id, peer_id};

/// As long as any message gets. The crate would wait a minute.
const ANSWER_WITHIN: Duration = Duration::from_secs(10);
/// The wait after a first failure, which may be only a spare connection closing.
const RETRY_SOON: Duration = Duration::from_millis(500);
const RETRY_LATER: Duration = Duration::from_secs(30);

impl Network {
    /// Asks a neighbour for a reservation, if it is time to.
    pub(in crate::network) fn reserve(&mut self, node: NodeId, now: Instant) {
        let Some(link) = self.links.get_mut(&node) else { return };
        if matches!(link.reservation, Reservation::Due(at) | Reservation::Failed(at) if at <= now)
            && let Ok(listener) = self.swarm.listen_on(through(peer_id(node)))
        {
            link.reservation = Reservation::Asked(listener, now, link.reservation.is_refused());
        }
    }

    pub(in crate::network) fn on_reservation(&mut self, event: Event) {
        let Event::ReservationReqAccepted { relay_peer_id, renewal, .. } = event else { return };
        let Some(node) = node_id(relay_peer_id) else { return };
        if renewal {
            // Ours never expire. One that does so at once would have us renew it without end.
            tracing::warn!(%node, "cut off a relay whose reservations expire");
            self.cut_off.insert(node, Instant::now() + CUT_OFF);
            self.close_where(node, |_| true);
        } else if let Some(link) = self.links.get_mut(&node)
            && let Reservation::Asked(listener, ..) = link.reservation
        {
            link.reservation = Reservation::Held(listener);
            self.tend_soon();
        }
    }

    pub(in crate::network) fn on_reservation_ended(&mut self, listener: ListenerId, reason: io::Result<()>) {
        let mut links = self.links.iter_mut();
        let Some((node, link)) = links.find(|(_, link)| link.reservation.listener() == Some(listener)) else {
            return;
        };
        let wait = if link.reservation.is_refused() { RETRY_LATER } else { RETRY_SOON };
        link.reservation = match reason {
            Ok(()) => Reservation::Due(Instant::now() + RETRY_SOON),
            Err(error) => {
                tracing::debug!(%node, %error, "a neighbour doesn't relay for us");
                Reservation::Failed(Instant::now() + wait)
            }
        };
        self.tend_soon();
    }

    pub(in crate::network) fn tend_reservations(&mut self, now: Instant) {
        for (node, reservation) in
            Vec::from_iter(self.neighbours().map(|(node, link)| (node, link.reservation)))
        {
            match reservation {
                Reservation::Asked(_, since, _) if now > since + ANSWER_WITHIN => {
                    self.close_where(node, |connection| connection.is_direct())
                }
                _ => self.reserve(node, now),
            }
        }
        let route = Route {
            relays: self.relays().into_iter().take(MAX_RELAYS).collect(),
            open: self.interfaces.open,
            refused: self.neighbours().any(|(_, link)| link.reservation.is_refused()),
        };
        if route != self.route {
            self.route = route.clone();
            self.tell(Input::Route(route));
        }
    }

    /// The neighbours that relay for us. First come those that others are likeliest to reach: ones
    /// that join networks or were typed in, then ones that answered our dial. Among equals the oldest
    /// is first, so that the list seldom changes.
    pub(super) fn relays(&self) -> Vec<Relay> {
        let kept = self.book.kept();
        let mut held = Vec::from_iter(
            self.neighbours().filter(|(_, it)| matches!(it.reservation, Reservation::Held(_))),
        );
        held.sort_by_key(|(node, link)| {
            (!kept.contains(node), link.dialled().is_none(), link.direct().map(|connection| connection.since))
        });
        let relays = held.into_iter().map(|(node, link)| {
            // The zone of a link-local IPv6 address means nothing on another machine.
            let address = link.dialled().and_then(|connection| connection.theirs());
            let address = address.filter(|address| address.is_ipv4() || !is_link_local(address.ip()));
            Relay { node, address: address.map(|address| address.to_string()) }
        });
        relays.collect()
    }
}
