//! Which notice each of the engine's events raises.

use parlor_protocol::engine::{Command, Event, Refusal};

use super::context::{Context, Effect};
use super::notice::Notice;
use super::place::{Place, Station};
use crate::client::Change;

/// Folds an event into what the player knows, and tells them of it if need be.
pub(super) fn hear(cx: &mut Context, event: &Event) {
    if let Some(change) = cx.view.apply(event, cx.now) {
        announce(cx, change);
    }
    match event {
        Event::Chat(line) if Some(line.player) == cx.view.me() => cx.speech.note_heard(),
        Event::Ended(_) => cx.note_played(),
        Event::NoPath(no_path) => {
            cx.hush();
            cx.warn(Notice::NoPath(no_path.clone()));
        }
        Event::Refused(refusal) => {
            cx.speech.note_refusal();
            // Only a projector asks by itself to watch, and that is no news for a whole room.
            if *refusal != Refusal::NotPlaying || cx.here != Some(Place::Projector) {
                cx.say(Notice::Refused(*refusal));
            }
        }
        Event::Warning(warning) => cx.warn(Notice::Warning(*warning)),
        _ => {}
    }
}

/// A teacher at her desk plays only in a tournament that she has entered, and so does anyone in a party.
fn decline_casual(cx: &mut Context) {
    let casual = cx.view.invites().iter().filter(|open| open.invite.fixture.is_none());
    for id in Vec::from_iter(casual.map(|open| open.invite.id)) {
        cx.send(Command::Decline(id));
    }
}

fn announce(cx: &mut Context, change: Change) {
    match change {
        Change::Invited if cx.station == Station::HostsPage || cx.view.live_party().is_some() => {
            decline_casual(cx)
        }
        Change::Invited => cx.ring(),
        Change::NewOpponent if cx.view.is_playing() => {}
        Change::NewOpponent => cx.ring(),
        Change::AcceptedInVain => cx.say(Notice::ChallengeGone),
        Change::Declined(invite, reason) => cx.say(Notice::Declined { name: invite.opponent.name, reason }),
        // The waiting page says it already.
        Change::ClassStatus(_) if cx.is_outside() => {}
        Change::ClassStatus(_) => {
            if let Some(membership) = cx.view.membership() {
                cx.say(Notice::Membership(membership.clone()));
            }
        }
        // A banner leads there once the match is over.
        Change::PartyBegan if cx.view.is_playing() => {}
        Change::PartyBegan => {
            cx.hush();
            cx.effects.push_back(Effect::Open { from: None, to: Place::Party });
            cx.ring();
        }
        Change::MatchBegan => {
            cx.speech.forget_returned();
            cx.hush();
            cx.effects.push_back(Effect::Open { from: None, to: Place::Match });
            if let Some(why) = cx.view.own_match().and_then(|own| own.state.uncounted) {
                cx.say(Notice::Uncounted(why));
            }
            cx.ring();
        }
    }
}
