//! One player's side of the JSON API.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use parlor_protocol::engine::{self, Audience, Lead, NoPath, PartyCommand, Reason, Refusal, Ruling, Status};
use parlor_protocol::games::Action;
use parlor_protocol::records::{ClassRules, Format};
use parlor_protocol::replica::{ClassAct, ClassRefusal, Uncounted, WhichSeat};
use parlor_protocol::{PlayerId, RecoveryCode};

use super::boards;
use super::class::{self, real_name};
use super::command::Command;
use super::event::Event;
use super::party::{self, Hand, Listing, QuestionReader, Teller, party_id};
use super::problem::Problem;
use super::tournaments::{self, Follower, entrant, options, round_meant, tournament_id};
use super::translate::*;
use super::twenty48::{self, Effect};
use crate::client::{Client, Roll, seek};
use crate::solo::Twenty48;
use crate::{Error, Node, Session};

/// A [`Client`] that speaks JSON's commands and events, for one player or for a guest. Its calls block.
#[derive(Debug)]
pub struct Connection {
    node: Node,
    client: Client,
    session: Option<Session>,
    game: Option<Twenty48>,
    follower: Follower,
    /// Whether to look at its tournament again, once all waiting events are out.
    has_news: bool,
    /// What was last sent of it, less the clock: a change of that alone is no event.
    watched: Option<Event>,
    hears_chat: bool,
    listing: Listing,
    teller: Teller,
    hand: Hand,
    /// The news of its party that is still to be taken.
    party_news: VecDeque<Event>,
    explain: fn(&NoPath) -> String,
    read_questions: QuestionReader,
}

impl Connection {
    /// Connects, and signs the session's player in. `explain` words the message of `no_path`, and
    /// `read_questions` reads the `file` of `party.open`.
    pub fn new(
        node: &Node,
        session: Option<Session>,
        explain: fn(&NoPath) -> String,
        read_questions: QuestionReader,
    ) -> Connection {
        let mut client = Client::new(node);
        if let Some(session) = &session {
            client.sign_in(session);
        }
        let game = session.as_ref().and_then(Session::saved_game);
        Connection {
            node: node.clone(),
            client,
            session,
            game,
            follower: Follower::default(),
            has_news: false,
            watched: None,
            hears_chat: true,
            listing: Listing::default(),
            teller: Teller::default(),
            hand: Hand::default(),
            party_news: VecDeque::new(),
            explain,
            read_questions,
        }
    }

    /// The client behind it.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Its player's session.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// Keeps the game of 2048 in progress, with its clock as it is now.
    pub fn save_game(&mut self) {
        if let (Some(session), Some(game)) = (&mut self.session, &self.game) {
            session.save_game(Some(game));
        }
    }

    /// Carries out a command. Gives its answer, unless that comes later as an event.
    pub fn obey(&mut self, command: Command) -> Result<Option<Event>, Problem> {
        use engine::Command as Engine;

        let invite_id = |text: String| text.parse().map_err(|_| Refusal::NoChallenge);
        let command = match command {
            Command::Challenge { to, game } => {
                let setup = setup(&game)?;
                Engine::Challenge(self.player(&to)?, setup)
            }
            Command::Seek { game } => {
                let account = self.session.as_ref().ok_or(Refusal::SignedOut)?.account();
                seek(&self.node, account, setup(&game)?)?
            }
            Command::Rematch => Engine::Rematch,
            Command::Withdraw => Engine::Withdraw,
            Command::Accept { invite } => Engine::Accept(invite_id(invite)?),
            Command::Decline { invite } => Engine::Decline(invite_id(invite)?),
            Command::Move { cell } => Engine::Act(Action::Mark(cell)),
            Command::Answer { text } => Engine::Act(Action::Answer(text)),
            Command::Resign => Engine::Resign,
            Command::Watch { player } => {
                self.watched = None;
                Engine::Watch(Some(self.player(&player)?))
            }
            Command::Unwatch => Engine::Watch(None),
            Command::Say { text, to } => match to.as_deref() {
                None | Some("lobby") => Engine::Say(Audience::Lobby, text),
                Some("match") => Engine::Say(Audience::Opponent, text),
                Some(_) => return Err(Problem::Command("`to` must be one of lobby, match".into())),
            },
            Command::Mute { player } => self.keep_muted(&player, true)?,
            Command::Unmute { player } => self.keep_muted(&player, false)?,
            Command::OpenTournament { format, name, minutes, game } => {
                let (setup, format) = (setup(&game)?, named("format", &format, Format::ALL, Format::name)?);
                Engine::OpenTournament(
                    setup,
                    format,
                    options(name.as_deref(), minutes.filter(|_| format == Format::Arena))?,
                )
            }
            Command::CancelTournament => Engine::CancelTournament,
            Command::StartTournament => Engine::StartTournament,
            Command::JoinTournament { tournament } => Engine::EnterTournament(tournament_id(&tournament)?),
            Command::LeaveTournament { tournament } => Engine::LeaveTournament(tournament_id(&tournament)?),
            Command::PlayPairing { tournament } => Engine::PlayPairing(tournament_id(&tournament)?),
            Command::Pause { tournament } => Engine::Pause(tournament_id(&tournament)?),
            Command::EndTournament { tournament } => Engine::Rule(tournament_id(&tournament)?, Ruling::End),
            Command::Walkover { tournament, player, round, undo: false } => {
                let (bracket, player) = entrant(&self.client, &tournament, &player)?;
                let round = round_meant(round, bracket.round_due(player))?;
                Engine::Rule(bracket.id, Ruling::Walkover { player, round })
            }
            Command::Walkover { tournament, player, round, undo: true } => {
                let (bracket, player) = entrant(&self.client, &tournament, &player)?;
                let round = round_meant(round, bracket.last_walkover(player))?;
                Engine::Rule(bracket.id, Ruling::UndoWalkover { player, round })
            }
            Command::Vote { tournament, player, round } => {
                let (bracket, player) = entrant(&self.client, &tournament, &player)?;
                let round = round_meant(round, bracket.round_due(player))?;
                Engine::Rule(bracket.id, Ruling::Vote { player, round })
            }
            Command::RemoveEntrant { tournament, player, undo } => {
                let (bracket, player) = entrant(&self.client, &tournament, &player)?;
                Engine::Rule(
                    bracket.id,
                    if undo { Ruling::LetBack { player } } else { Ruling::Remove { player } },
                )
            }
            Command::TournamentRounds { on } => {
                self.follower.leaves_rounds_out = !on;
                return Ok(None);
            }
            Command::OpenParty(choice) => return self.in_party(party::open(choice, self.read_questions)?),
            Command::JoinParty { party } => {
                return self.in_party(PartyCommand::Join { party: party_id(&party)?, with: None });
            }
            Command::LeaveParty => return self.in_party(PartyCommand::Leave),
            Command::StartParty => return self.in_party(PartyCommand::Lead(Lead::Start)),
            Command::SkipRound => return self.in_party(PartyCommand::Lead(Lead::Skip)),
            Command::PauseParty => return self.in_party(PartyCommand::Lead(Lead::Pause(true))),
            Command::ResumeParty => return self.in_party(PartyCommand::Lead(Lead::Pause(false))),
            Command::EndParty => return self.in_party(PartyCommand::Lead(Lead::End)),
            Command::NextInParty { round } => {
                self.hand.next(&mut self.client, round);
                return Ok(None);
            }
            Command::AnswerInParty { text, choice, round } => {
                return self.hand.answer(&mut self.client, text, choice, round);
            }
            Command::ListParties => return Ok(Some(Listing::event(self.client.view()))),
            Command::ShowParty { party } => return party::show(&self.client, &party).map(Some),
            Command::AskForSeat { name } => self.in_class(ClassAct::Ask(real_name(&name)?))?,
            Command::Admit { player, name, second_seat, seat } => {
                let otherwise = if second_seat { WhichSeat::Own } else { WhichSeat::Named };
                let admission = self.node.query(move |replica| {
                    class::admission(replica, &player, name.as_deref(), seat.as_deref(), otherwise)
                })??;
                self.in_class(admission)?
            }
            Command::AdmitAll => self.in_class(self.roll()?.admit_all())?,
            Command::RenameSeat { player, name } => {
                self.in_class(ClassAct::Rename(self.member(player)?, real_name(&name)?))?
            }
            Command::Remove { player, undo: false } => {
                self.in_class(ClassAct::Remove(self.member(player)?))?
            }
            Command::Remove { player, undo: true } => {
                self.in_class(ClassAct::Restore(self.member(player)?))?
            }
            Command::Silence { player, undo } => {
                self.in_class(ClassAct::Silence(self.member(player)?, !undo))?
            }
            Command::Void { match_id, undo } => {
                let id = match_id.trim().parse().map_err(|_| Refusal::from(ClassRefusal::NoMatch))?;
                self.in_class(ClassAct::Void(vec![id], !undo))?
            }
            Command::Award { match_id, winner } => {
                let id = match_id.trim().parse().map_err(|_| Refusal::from(ClassRefusal::NoMatch))?;
                let roll = self.roll()?;
                if self.client.view().me() != Some(roll.class.organiser) {
                    return Err(Refusal::from(ClassRefusal::NotOrganiser).into());
                }
                let winner = winner.map(|winner| self.member(winner)).transpose()?;
                self.in_class(class::award(&roll, id, winner)?)?
            }
            Command::ClassChat { on } => self.in_class(ClassAct::Chat(on))?,
            Command::ClassOpenEvents { on } => {
                let rules = self.roll()?.class.rules.clone();
                self.in_class(ClassAct::Rules(ClassRules { open_events: on, ..rules }))?
            }
            Command::Recover { code } => self
                .in_class(ClassAct::Recover(RecoveryCode::read(&code).map_err(|error| error.to_string())?))?,
            Command::ShowClass => return Ok(Some(class::class_event(&self.roll()?))),
            Command::Roam { on } => {
                let session = self.session.as_ref().ok_or(Refusal::SignedOut)?;
                session.set_roaming(on)?;
                self.node.query(|_| ())?;
                return Ok(Some(Event::Roaming { on }));
            }
            Command::Leaderboard { by, filter } => {
                return boards::leaderboard(&self.node, by.as_deref(), &filter).map(Some);
            }
            Command::Results { filter } => return boards::results(&self.node, &filter).map(Some),
            Command::Chat { on } => {
                self.hears_chat = on;
                return Ok(None);
            }
            Command::Status => return self.status().map(Some),
            Command::ListTournaments => return tournaments::list(&self.client).map(Some),
            Command::ShowTournament { tournament } => {
                return self.follower.show(&self.client, tournament_id(&tournament)?);
            }
            Command::New2048 { size, board, undo } => {
                self.hand.turn_to_own_game(self.client.view())?;
                let player = self.client.view().me().unwrap_or(PlayerId([0; 32]));
                self.game = Some(twenty48::new_game(player, size, board.as_deref(), undo.unwrap_or(false))?);
                return self.play(|game| Ok(twenty48::state(game, Effect::Nothing)));
            }
            Command::Move2048 { dir } => {
                return match self.hand.race(&mut self.client, &dir)? {
                    Some(board) => Ok(Some(board)),
                    None => self.play(|game| twenty48::step(game, &dir)),
                };
            }
            Command::Undo2048 => return self.play(|game| Ok(twenty48::undo(game))),
            Command::Redo2048 => return self.play(|game| Ok(twenty48::redo(game))),
            Command::Hint2048 => return self.play(|game| Ok(twenty48::suggest(game))),
            Command::Finish2048 => return self.finish_game(),
        };
        self.client.send(command);
        Ok(None)
    }

    fn in_party(&mut self, command: PartyCommand) -> Result<Option<Event>, Problem> {
        self.hand.send(&mut self.client, command);
        Ok(None)
    }

    fn player(&self, wanted: &str) -> Result<PlayerId, String> {
        let lobby = self.client.view().lobby().values();
        let picked = pick_player(lobby.map(|player| (player.id, &*player.name)), wanted, "lobby");
        if picked.is_ok() || self.client.view().membership().is_none() {
            return picked;
        }
        // In a class the lobby shows seats, and a script may know only accounts.
        let member = self.member(wanted.to_owned()).ok();
        member.filter(|player| self.client.view().lobby().contains_key(player)).map_or(picked, Ok)
    }

    fn member(&self, wanted: String) -> Result<PlayerId, Problem> {
        Ok(self.node.query(move |replica| class::member(replica, &wanted))??)
    }

    fn in_class(&mut self, act: ClassAct) -> Result<engine::Command, Problem> {
        Ok(self.session.as_mut().ok_or(Refusal::SignedOut)?.class_command(act)?)
    }

    fn roll(&self) -> Result<Roll, Problem> {
        Ok(Roll::read(&self.node, self.client.view().me())?.ok_or(Refusal::from(ClassRefusal::NoClass))?)
    }

    fn keep_muted(&mut self, player: &str, muted: bool) -> Result<engine::Command, Problem> {
        let player = self.player(player)?;
        self.session.as_mut().ok_or(Refusal::SignedOut)?.keep_muted(player, muted);
        Ok(engine::Command::Mute(player, muted))
    }

    fn status(&self) -> Result<Event, Problem> {
        let crate::Status { records, digest, peers, relayed } = self.node.status()?;
        Ok(Event::Status { records, digest: digest.to_string(), peers, relayed })
    }

    fn running_game(game: &mut Option<Twenty48>) -> Result<&mut Twenty48, String> {
        let game = game.as_mut().ok_or("there is no game of 2048: start one with 2048.new")?;
        game.run_clock(true);
        Ok(game)
    }

    fn play(
        &mut self,
        act: impl FnOnce(&mut Twenty48) -> Result<Event, String>,
    ) -> Result<Option<Event>, Problem> {
        self.hand.turn_to_own_game(self.client.view())?;
        let answer = act(Connection::running_game(&mut self.game)?)?;
        self.save_game();
        Ok(Some(answer))
    }

    fn finish_game(&mut self) -> Result<Option<Event>, Problem> {
        self.hand.turn_to_own_game(self.client.view())?;
        let game = Connection::running_game(&mut self.game)?;
        if let Some(session) = &mut self.session {
            session.finish_game(game)?;
            // The session has its own line to the node, and what comes next on ours mustn't overtake it.
            self.node.query(|_| ())?;
        }
        Ok(self.game.take().map(|game| twenty48::state(&game, Effect::Finished)))
    }

    /// Takes the next event that is there already. A warning comes as it is, for the caller to word.
    pub fn try_next_event(&mut self) -> Result<Option<Result<Event, engine::Warning>>, Error> {
        if self.teller.due().is_some_and(|due| due <= Instant::now()) {
            self.review_party();
        }
        loop {
            if let Some(event) = self.party_news.pop_front() {
                self.hand.note(&event);
                return Ok(Some(Ok(event)));
            }
            let Some(event) = self.client.try_next_event()? else { break };
            if let engine::Event::Warning(warning) = event {
                return Ok(Some(Err(warning)));
            }
            if let Some(event) = self.translate(event) {
                return Ok(Some(Ok(event)));
            }
        }
        if self.listing.due().is_some_and(|due| due <= Instant::now())
            && let Some(event) = self.listing.news(self.client.view(), Instant::now())
        {
            return Ok(Some(Ok(event)));
        }
        let has_news = std::mem::take(&mut self.has_news) || self.follower.has_held_back();
        Ok(has_news.then(|| self.follower.news(&self.client)).flatten().map(Ok))
    }

    /// When an event that it holds back can be taken, even if its client has heard nothing by then.
    pub fn due(&self) -> Option<Instant> {
        self.listing.due().into_iter().chain(self.teller.due()).min()
    }

    fn review_party(&mut self) {
        self.party_news.extend(self.teller.news(self.client.view(), Instant::now()));
    }

    fn translate(&mut self, event: engine::Event) -> Option<Event> {
        use engine::Event as Engine;

        Some(match event {
            // Peers remember our last run, and tell of it before we have signed in.
            Engine::Player(player) if self.client.view().me() == Some(player.id) => return None,
            Engine::Player(player) => player_event(&player),
            Engine::PlayerDeleted(_) => {
                let mut player = self.client.last_deleted()?.clone();
                player.status = Status::Offline;
                if self.client.view().membership().is_some() {
                    engine::Player::NAMELESS.clone_into(&mut player.name);
                }
                player_event(&player)
            }
            Engine::Invited(invite) => Event::Invited {
                invite: invite.id.to_string(),
                from: invite.opponent.name,
                id: invite.opponent.id.to_string(),
                rematch: invite.rematch,
                tournament: invite.fixture.map(|fixture| fixture.tournament.to_string()),
                uncounted: invite.uncounted.map(Uncounted::name),
                game: game_names(invite.setup),
            },
            Engine::Withdrawn(invite) => Event::Withdrawn { invite: invite.to_string() },
            Engine::Declined(Reason::Withdrawn) => return None,
            Engine::Declined(reason) => Event::Declined { reason: reason.name() },
            Engine::NoPath(no_path) => Event::NoPath {
                id: no_path.player.to_string(),
                cause: no_path.obstacle.name(),
                message: (self.explain)(&no_path),
                name: no_path.name,
            },
            Engine::Match(cue, view) => {
                if let Some(game) = &mut self.game {
                    game.run_clock(false);
                }
                match_event(cue, &view)?
            }
            Engine::Ended(ended) => Event::Ended {
                match_id: ended.id.to_string(),
                outcome: ended.outcome.name(),
                recall: ended.recall.into(),
                cause: cause_name(ended),
                score: self
                    .client
                    .view()
                    .own_match()
                    .filter(|own| own.state.id == ended.id)
                    .and_then(|own| Some(own.score()?.map(Into::into))),
                uncounted: ended.uncounted.map(Uncounted::name),
            },
            Engine::Class(membership) => Event::Membership {
                standing: membership.standing?.name(),
                name: membership.name,
                chat: membership.may_chat,
                asking: membership.asking,
            },
            Engine::Standings => self.follower.news(&self.client)?,
            Engine::Openings(_) => {
                self.follower.notice(self.client.view());
                Event::Openings { open: tournaments::open_plans(self.client.view()) }
            }
            Engine::Arenas(_) => {
                self.follower.notice(self.client.view());
                self.has_news = true;
                Event::Arenas { running: tournaments::running(self.client.view()) }
            }
            Engine::Parties(_) => self.listing.news(self.client.view(), Instant::now())?,
            Engine::Party(_) => {
                self.review_party();
                return None;
            }
            Engine::Seeking(setup) => Event::Seeking { on: setup.is_some() },
            Engine::NextMatch(next) => tournaments::pairing_event(next.as_ref()),
            Engine::SpectatorView(mut watched) => {
                let event = watching_event(&watched);
                watched.clock = None;
                if let Some(interruption) = &mut watched.interruption {
                    interruption.countdown = Duration::ZERO;
                }
                let timeless = Some(watching_event(&watched));
                (std::mem::replace(&mut self.watched, timeless.clone()) != timeless).then_some(event)?
            }
            Engine::Chat(line) if self.hears_chat => Event::Chat {
                from: line.name,
                id: line.player.to_string(),
                text: line.text,
                to: if line.audience == Audience::Lobby { "lobby" } else { "match" },
            },
            Engine::Refused(Refusal::Party(refusal)) if self.hand.expects(refusal) => return None,
            Engine::Refused(refusal) => Event::Error { message: refusal.to_string() },
            _ => return None,
        })
    }
}
