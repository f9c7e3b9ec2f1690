//! The API's tournaments, spectating and chat.

use parlor_protocol::engine::{Audience, Command, Event, Opening, Refusal, Spectacle};
use parlor_protocol::games::Position;
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::{Bracket, Outcome, Pairing};
use serde::Deserialize;
use serde_json::{Value, json};

use super::commands::{GameFields, named, pick_player};
use super::events::with_setup;
use super::{Api, number};

#[derive(Deserialize)]
#[serde(tag = "cmd")]
pub(super) enum Request {
    #[serde(rename = "tournament.open")]
    Open {
        format: String,
        #[serde(flatten)]
        game: GameFields,
    },
    #[serde(rename = "tournament.cancel")]
    Cancel,
    #[serde(rename = "tournament.start")]
    Start,
    #[serde(rename = "tournament.list")]
    List,
    #[serde(rename = "tournament.join")]
    Join { tournament: String },
    #[serde(rename = "tournament.leave")]
    Leave { tournament: String },
    #[serde(rename = "tournament.play")]
    Play { tournament: String },
    #[serde(rename = "tournament.show")]
    Show { tournament: String },
    #[serde(rename = "tournament.walkover")]
    Walkover { tournament: String, player: String },
}

/// What the API remembers of the room.
#[derive(Default)]
pub(super) struct Gathering {
    openings: Vec<Opening>,
    /// The tournament that was last opened, joined or shown, as it was last sent.
    followed: Option<(TournamentId, Option<Bracket>)>,
    pub(super) chat_off: bool,
}

fn plan_fields(plan: &Plan) -> Value {
    let fields = json!({"tournament": plan.id().to_string(), "format": plan.format.name(), "organiser": plan.organiser.to_string()});
    with_setup(fields, plan.setup)
}

fn opening_fields(opening: &Opening) -> Value {
    let mut fields = plan_fields(&opening.plan);
    fields["entrants"] = json!(opening.entrants);
    fields["joined"] = json!(opening.entered);
    fields
}

fn bracket_event(bracket: &Bracket) -> Value {
    let id = |seed: Option<usize>| seed.map(|seed| bracket.entrants[seed].player.to_string());
    let pairing = |pairing: &Pairing| json!({"players": pairing.players.map(id), "state": pairing.state.name(), "winner": id(pairing.state.winner())});
    let row = |(seed, rank): (&usize, usize)| {
        let (entrant, tally) = (&bracket.entrants[*seed], bracket.entrants[*seed].tally);
        json!({
            "rank": rank, "id": entrant.player.to_string(), "name": entrant.name, "seed": seed + 1, "points": number(tally.points()),
            "wins": tally.wins, "draws": tally.draws, "losses": tally.losses, "withdrawn": entrant.withdrawn,
        })
    };
    let mut event = plan_fields(&bracket.plan);
    event["event"] = json!("tournament");
    event["standings"] = bracket.ranking.iter().zip(1..).map(row).collect();
    event["rounds"] =
        bracket.rounds.iter().map(|round| Value::from_iter(round.iter().map(pairing))).collect();
    event["over"] = json!(bracket.is_over());
    event["champion"] = json!(bracket.champion().map(|champion| champion.player.to_string()));
    event
}

fn spectacle_event(spectacle: &Spectacle) -> Value {
    let mut event = json!({
        "event": "watching", "match": spectacle.id.to_string(), "players": spectacle.players.map(|player| player.to_string()),
        "names": spectacle.names, "over": spectacle.over, "outcomes": spectacle.outcomes.map(|outcome| outcome.map(Outcome::name)),
    });
    match &spectacle.position {
        Position::Memory(table) => {
            let rounds = table.rounds().map(|round| json!({"sequence": round.sequence, "answers": round.answers.each_ref().map(|it| &it.answer)}));
            event["rounds"] = rounds.collect();
        }
        position => event["board"] = json!(position.marks().map(|board| board.text())),
    }
    with_setup(event, spectacle.setup)
}

impl Api {
    fn bracket(&self, id: TournamentId) -> Option<Bracket> {
        self.node.query(move |replica| replica.bracket(id)).ok()?
    }

    pub(super) fn organise(&mut self, request: Request) -> Result<Option<Value>, String> {
        let unknown = || Refusal::NoTournament.to_string();
        let id = |tournament: String| tournament.parse::<TournamentId>().map_err(|_| unknown());
        let command = match request {
            Request::Open { format, game } => {
                Command::OpenTournament(game.setup()?, named("format", &format, Format::ALL, Format::name)?)
            }
            Request::Cancel => Command::CancelTournament,
            Request::Start => Command::StartTournament,
            Request::Join { tournament } => Command::EnterTournament(id(tournament)?),
            Request::Leave { tournament } => Command::LeaveTournament(id(tournament)?),
            Request::Play { tournament } => Command::PlayPairing(id(tournament)?),
            Request::Walkover { tournament, player } => {
                let bracket = self.bracket(id(tournament)?).ok_or_else(unknown)?;
                let entrants = bracket
                    .entrants
                    .iter()
                    .map(|entrant| (entrant.player, entrant.name.as_deref().unwrap_or("")));
                Command::Walkover(bracket.id, pick_player(entrants, &player, "tournament")?)
            }
            Request::List => {
                let started = self
                    .node
                    .query(|replica| replica.tournaments(None))
                    .map_err(|error| error.to_string())?;
                let open = Value::from_iter(self.gathering.openings.iter().map(opening_fields));
                return Ok(Some(
                    json!({"event": "tournaments", "open": open, "started": Value::from_iter(started.iter().map(plan_fields))}),
                ));
            }
            Request::Show { tournament } => {
                let id = id(tournament)?;
                let bracket = self.bracket(id);
                if bracket.is_none() && !self.gathering.openings.iter().any(|opening| opening.id == id) {
                    return Err(unknown());
                }
                let event = bracket.as_ref().map(bracket_event);
                self.gathering.followed = Some((id, bracket));
                return Ok(event);
            }
        };
        self.node.send(command);
        Ok(None)
    }

    /// The followed tournament, if it has changed.
    fn follow(&mut self) -> Option<Value> {
        let bracket = self.bracket(self.gathering.followed.as_ref()?.0)?;
        let (_, sent) = self.gathering.followed.as_mut()?;
        (sent.replace(bracket.clone()).as_ref() != Some(&bracket)).then(|| bracket_event(&bracket))
    }

    pub(super) fn translate_gathering(&mut self, event: Event) -> Option<Value> {
        Some(match event {
            Event::Standings => self.follow()?,
            Event::Openings(openings) => {
                let me = self.session.as_ref().map(|session| session.account().player);
                if let Some(ours) =
                    openings.iter().find(|opening| opening.entered || Some(opening.plan.organiser) == me)
                {
                    self.gathering.followed = Some((ours.id, None));
                }
                self.gathering.openings = openings;
                json!({"event": "openings", "open": Value::from_iter(self.gathering.openings.iter().map(opening_fields))})
            }
            Event::NextMatch(None) => json!({"event": "pairing", "tournament": null}),
            Event::NextMatch(Some(next)) => json!({
                "event": "pairing", "tournament": next.tournament.to_string(), "round": next.round,
                "opponent": next.name, "opponent_id": next.opponent.to_string(), "status": next.status.name(),
            }),
            Event::Spectacle(spectacle) => spectacle_event(&spectacle),
            Event::Chat(line) if !self.gathering.chat_off => json!({
                "event": "chat", "from": line.name, "id": line.player.to_string(), "text": line.text,
                "to": if line.audience == Audience::Lobby { "lobby" } else { "match" },
            }),
            _ => return None,
        })
    }
}
