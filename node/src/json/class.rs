//! A class in JSON: whom a command names, and what `class.show` says.

use parlor_protocol::games::Side;
use parlor_protocol::records::MatchId;
use parlor_protocol::replica::{ClassAct, ClassRefusal, Outcome, Replica, WhichSeat};
use parlor_protocol::{PlayerId, RealName};

use super::event::Event;
use super::fields::{AskingFields, SeatFields, SuspectFields, UnsettledFields};
use super::translate::pick_player;
use crate::client::Roll;

pub(super) fn real_name(typed: &str) -> Result<RealName, String> {
    RealName::new(typed).map_err(|error| error.to_string())
}

/// Anyone, here or not: by their key, by their seat or the name that they ask under, or by their account.
pub(super) fn member(replica: &Replica, wanted: &str) -> Result<PlayerId, String> {
    let class = replica.class().ok_or_else(|| ClassRefusal::NoClass.to_string())?;
    if let Ok(player) = wanted.trim().parse() {
        return Ok(player);
    }
    let (name, tag) = wanted.trim().split_once('#').unwrap_or((wanted.trim(), ""));
    let real = RealName::new(name).ok();
    let seats =
        Vec::from_iter(real.iter().flat_map(|real| class.seats_named(real)).map(|seat| seat.holder()));
    let asking = replica.applicants().into_iter().filter(|applicant| Some(&applicant.name) == real.as_ref());
    for mut players in
        [seats, replica.players_named(name), asking.map(|applicant| applicant.player).collect()]
    {
        players.retain(|player| player.to_string().starts_with(&tag.to_ascii_lowercase()));
        if !players.is_empty() {
            return pick_player(players.into_iter().map(|player| (player, name)), name, "class");
        }
    }
    Err(format!("no player in the class is called {wanted:.80}"))
}

pub(super) fn admission(
    replica: &Replica,
    player: &str,
    name: Option<&str>,
    holder: Option<&str>,
    otherwise: WhichSeat,
) -> Result<ClassAct, String> {
    // One who asks under a seat's name is meant by that name, and not the seat's holder.
    let asking = replica
        .applicants()
        .into_iter()
        .filter(|applicant| real_name(player).as_ref() == Ok(&applicant.name));
    let player = match Vec::from_iter(asking)[..] {
        [ref only] => only.player,
        _ => member(replica, player)?,
    };
    let name = match name {
        Some(name) => real_name(name)?,
        None => {
            replica.name_asked(player).cloned().ok_or("that player hasn't asked for a seat: give a `name`")?
        }
    };
    let seat = match holder {
        Some(holder) => WhichSeat::HeldBy(member(replica, holder)?),
        None => otherwise,
    };
    Ok(ClassAct::Admit(player, name, seat))
}

/// What gives one of the matches that wait for the organiser to that player.
pub(super) fn award(roll: &Roll, id: MatchId, winner: Option<PlayerId>) -> Result<ClassAct, String> {
    let Some(winner) = winner else { return Ok(ClassAct::Award(id, None)) };
    let result =
        roll.unsettled.iter().find(|result| result.id == id).ok_or(ClassRefusal::Decided.to_string())?;
    let side = Side::BOTH.into_iter().find(|side| result.players[*side as usize] == winner);
    Ok(ClassAct::Award(id, Some(side.ok_or("`winner` didn't play in that match")?)))
}

fn texts<T: ToString>(ids: impl IntoIterator<Item = T>) -> Vec<String> {
    ids.into_iter().map(|id| id.to_string()).collect()
}

pub(super) fn class_event(roll: &Roll) -> Event {
    let class = &roll.class;
    let seats = roll.seats().map(|seat| SeatFields {
        id: seat.holder().to_string(),
        name: seat.label().to_owned(),
        former: texts(seat.accounts().skip(1)),
        silenced: seat.is_silenced(),
    });
    let asking = roll.waiting.iter().map(|waiting| AskingFields {
        id: waiting.applicant.player.to_string(),
        name: waiting.applicant.name.to_string(),
        account: waiting.applicant.account.clone(),
        namesakes: texts(waiting.namesakes.iter().map(|(holder, _)| holder)),
    });
    let suspects = roll.suspects.iter().map(|suspect| SuspectFields {
        players: suspect.players.map(|player| player.to_string()),
        names: suspect.names.clone(),
        results: suspect.results,
        thrown: texts(&suspect.thrown),
        misdated: texts(&suspect.misdated),
    });
    let unsettled = roll.unsettled.iter().map(|result| UnsettledFields {
        match_id: result.id.to_string(),
        game: result.game.name(),
        players: result.players.map(|player| player.to_string()),
        names: result.names.clone(),
        disputed: result.disputed,
        winner: result
            .outcomes
            .iter()
            .position(|it| *it == Outcome::Win)
            .map(|side| result.players[side].to_string()),
    });
    Event::Class {
        name: class.name.to_string(),
        organiser: class.organiser.to_string(),
        seats: seats.collect(),
        asking: asking.collect(),
        removed: texts(class.removed().into_iter().map(|(player, _)| player)),
        chat: class.chat,
        open_events: class.rules.open_events,
        utc_offset: class.utc_offset,
        suspects: suspects.collect(),
        unsettled: unsettled.collect(),
    }
}
