//! The commands of a party whose meaning turns on where it has got to.

use std::time::{Duration, Instant};

use parlor_protocol::engine::{Command, Lead, PartyCommand, PartyRefusal, PartyRole, PartyStage};
use parlor_protocol::games::party::{Kind, Reply};
use parlor_protocol::games::twenty48::Direction;
use parlor_protocol::records::PartyId;

use crate::client::{Client, OwnParty, View};
use crate::json::twenty48::{direction, race_state};
use crate::json::{Event, Problem};

/// For this long after a round opens by itself, a `party.next` can still be meant for the table before it.
const LATE_NEXT: Duration = Duration::from_secs(2);

pub(in crate::json) fn party_id(text: &str) -> Result<PartyId, PartyRefusal> {
    text.parse().map_err(|_| PartyRefusal::NoParty)
}

/// What a script has done in its party, as far as that changes what its next command means.
#[derive(Debug, Default)]
pub(in crate::json) struct Hand {
    /// Whether it has been told a table, and has sent no `party.next` since.
    may_owe_next: bool,
    /// Whether it has put away a final table, which may have gone by itself just before.
    is_finishing: bool,
    /// Whether its round has opened again after it had answered.
    is_asked_again: bool,
    /// Whether its last command of 2048 was for a race.
    was_racing: bool,
}

/// The party that we lead, if its table is final. Its last results may still be showing.
fn finished(view: &View) -> Option<&OwnParty> {
    let own = view.party().filter(|own| own.state.role == PartyRole::Leader)?;
    (own.is_over() || own.table().is_some_and(|table| table.is_over)).then_some(own)
}

fn playing(view: &View) -> Result<&OwnParty, PartyRefusal> {
    match view.party() {
        Some(own) if own.state.role == PartyRole::Player => Ok(own),
        _ => Err(PartyRefusal::NotJoined),
    }
}

/// The final table can overtake the leader's word that the round has closed.
fn is_racing(view: &View) -> bool {
    let is_open =
        |own: &OwnParty| own.state.prompt.is_some() && !own.table().is_some_and(|table| table.is_over);
    playing(view).is_ok_and(|own| own.state.plan.kind == Kind::Race && is_open(own))
}

impl Hand {
    /// Takes in an event that the script is told.
    pub(in crate::json) fn note(&mut self, event: &Event) {
        match event {
            Event::PartyTable(table) => self.may_owe_next = !table.over,
            Event::PartyRound(round) => self.is_asked_again = round.answered,
            _ => {}
        }
    }

    /// Whether that refusal says only that the party had ended already.
    pub(in crate::json) fn expects(&self, refusal: PartyRefusal) -> bool {
        self.is_finishing && refusal == PartyRefusal::NotLeading
    }

    /// Sends a command. To a script a party ends with its final table, so one that needs it gone puts that away.
    pub(in crate::json) fn send(&mut self, client: &mut Client, command: PartyCommand) {
        let moves_on = matches!(command, PartyCommand::Lead(Lead::Next | Lead::End));
        let leaves =
            matches!(command, PartyCommand::Open(..) | PartyCommand::Join { .. } | PartyCommand::Leave);
        self.is_finishing = (moves_on || leaves) && finished(client.view()).is_some();
        if self.is_finishing {
            client.send(Command::Party(PartyCommand::Lead(Lead::Next)));
        }
        if !(self.is_finishing && moves_on) {
            client.send(Command::Party(command));
        }
    }

    /// `party.next`, unless it comes too late, when it would close a round that it wasn't meant for.
    pub(in crate::json) fn next(&mut self, client: &mut Client, round: Option<usize>) {
        let may_owe_next = std::mem::take(&mut self.may_owe_next);
        let is_late = |own: &OwnParty| match round {
            Some(round) => round < own.state.round,
            None => {
                let is_untouched =
                    own.state.stage == PartyStage::Open && matches!(own.state.answered, Some((0, _)));
                may_owe_next && is_untouched && own.elapsed(Instant::now()) < LATE_NEXT
            }
        };
        if !client.view().party().is_some_and(|own| own.state.role == PartyRole::Leader && is_late(own)) {
            self.send(client, PartyCommand::Lead(Lead::Next));
        }
    }

    /// `party.answer`. Only a move in a race is answered.
    pub(in crate::json) fn answer(
        &mut self,
        client: &mut Client,
        text: Option<String>,
        choice: Option<usize>,
        round: Option<usize>,
    ) -> Result<Option<Event>, Problem> {
        let own = playing(client.view())?;
        let reply = match (text, choice) {
            (Some(text), None) if own.state.plan.kind == Kind::Race => {
                return slide(client, direction("text", &text)?).map(Some);
            }
            (Some(text), None) => Reply::Text(text),
            (None, Some(choice)) => Reply::Choice(choice),
            _ => return Err(Problem::Command("an answer has either `text` or `choice`".into())),
        };
        if !(self.is_asked_again && own.state.reply.as_ref() == Some(&reply)) {
            let (party, round) = (own.state.id, round.unwrap_or(own.state.round));
            self.send(client, PartyCommand::Answer { party, round, reply, took: None });
        }
        Ok(None)
    }

    /// Takes a `2048.move` that is for a race. One that is too late for it mustn't spoil the player's own game.
    pub(in crate::json) fn race(&mut self, client: &mut Client, dir: &str) -> Result<Option<Event>, Problem> {
        self.was_racing |= is_racing(client.view());
        self.was_racing.then(|| slide(client, direction("dir", dir)?)).transpose()
    }

    /// Lets any other command of 2048 through, unless a race is on.
    pub(in crate::json) fn turn_to_own_game(&mut self, view: &View) -> Result<(), String> {
        if is_racing(view) {
            return Err("a race is on, which has only moves: no new game, undo or hint".into());
        }
        self.was_racing = false;
        Ok(())
    }
}

fn slide(client: &mut Client, direction: Direction) -> Result<Event, Problem> {
    let own = playing(client.view())?;
    let has_time = own.left(Instant::now()).is_some_and(|left| !left.is_zero());
    let mut play = own.board().filter(|_| has_time).ok_or(PartyRefusal::NoRound)?;
    if own.state.is_paused {
        return Err(PartyRefusal::Paused.into());
    } else if own.state.is_interrupted {
        return Err(Problem::Command("the race stands still until its leader is back".into()));
    }
    let (party, round) = (own.state.id, own.state.round);
    let Some(reply) = own.sliding(direction).filter(|_| own.can_answer()) else {
        return Ok(race_state(party, &play, None));
    };
    client.send(Command::Party(PartyCommand::Answer { party, round, reply, took: None }));
    let spawned = play.step(direction);
    Ok(race_state(party, &play, spawned))
}
