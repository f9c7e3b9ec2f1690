//! A client that accepts every challenge and plays it.

use std::time::{Duration, Instant};

use parlor_protocol::engine::{Command, Cue, Event, MatchView, Part, Stage, Status};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::{Action, Position};
use parlor_protocol::records::MatchId;

use super::caro::{Brain, BrainError};
use super::level::{Level, Skill};
use super::party::PartyGoer;
use crate::client::View;

/// The time that another's engine has for a move, unless the clock has less than a few times that.
const ENGINES_TIME: Duration = Duration::from_secs(1);

/// A computer player on the network. Feed it a node's events, and send the node its commands.
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    enters_tournaments: bool,
    /// It plays caro, if there is one.
    brain: Option<Brain>,
    /// What has gone wrong with that since the last look.
    faults: Faults,
    /// Only if it joins parties.
    party_goer: Option<PartyGoer>,
    /// A guest's view is enough, since it answers each challenge and each turn as it comes.
    view: View,
    /// The match, and the step of it, that it last acted at.
    acted_at: Option<(MatchId, usize)>,
}

#[derive(Debug, Default)]
struct Faults(Vec<BrainError>);

/// They are reported once, and not by each copy of a bot.
impl Clone for Faults {
    fn clone(&self) -> Faults {
        Faults::default()
    }
}

/// An engine that fails is started afresh and asked once more, and then its bot resigns.
fn ask(brain: &mut Brain, moves: &[u8], time: Duration, faults: &mut Faults) -> Command {
    for _ in 0..2 {
        match brain.choose(moves, time) {
            Ok(cell) => return Command::Act(Action::Mark(cell)),
            Err(fault) => faults.0.push(fault),
        }
    }
    Command::Resign
}

impl Bot {
    /// A bot that plays every game at that level.
    pub fn new(level: Level) -> Bot {
        Bot {
            skill: Skill { level, span: None },
            enters_tournaments: false,
            brain: None,
            faults: Faults::default(),
            party_goer: None,
            view: View::new(None),
            acted_at: None,
        }
    }

    /// Sets the length of sequence that it recalls exactly half the time.
    pub fn with_span(mut self, span: u8) -> Bot {
        self.skill.span = Some(span);
        self
    }

    /// Has that engine play its caro.
    pub fn with_brain(self, brain: Brain) -> Bot {
        Bot { brain: Some(brain), ..self }
    }

    /// What has gone wrong with its engine since the last call.
    pub fn take_faults(&mut self) -> Vec<BrainError> {
        std::mem::take(&mut self.faults.0)
    }

    /// Has it enter the tournaments that open and join the arenas that run, one at a time.
    pub fn entering_tournaments(self) -> Bot {
        Bot { enters_tournaments: true, ..self }
    }

    /// Has it join the parties that open, one at a time.
    pub fn joining_parties(self) -> Bot {
        Bot { party_goer: Some(PartyGoer::default()), ..self }
    }

    /// When to call [`Bot::play_in_party`], whether or not an event has come by then.
    pub fn due(&self) -> Option<Instant> {
        self.party_goer.as_ref()?.due()
    }

    /// Its answer or its move in a party, if that is due.
    pub fn play_in_party(&mut self) -> Option<Command> {
        let command =
            self.party_goer.as_mut()?.play(&self.view, self.skill, Instant::now(), &mut rand::rng());
        command.map(Command::Party).inspect(|command| self.view.sent(command))
    }

    /// What it does when nothing has happened for a second or so: it tries for its tournament
    /// match again. It challenges only bots, and leaves people to say when they are ready.
    pub fn idle(&self) -> Option<Command> {
        let next = self.view.next_match()?;
        let opponent = self.view.lobby().get(&next.opponent)?;
        (opponent.bot && next.status == Status::Online).then_some(Command::PlayPairing(next.tournament))
    }

    /// What it does about an event. It may think for a second.
    pub fn react(&mut self, event: &Event) -> Option<Command> {
        self.view.apply(event, Instant::now());
        match event {
            Event::Invited(invite) => Some(Command::Accept(invite.id)),
            Event::Match(cue, state) => self.act(*cue, state),
            Event::Openings(_) if self.enters_tournaments => self.enter_tournament(),
            Event::Arenas(_) if self.enters_tournaments => {
                self.join_arena().or_else(|| self.enter_tournament())
            }
            Event::Parties(_) | Event::Party(_) => self
                .play_in_party()
                .or_else(|| self.party_goer.as_mut()?.join(&self.view).map(Command::Party)),
            Event::NextMatch(_) => self.idle(),
            _ => None,
        }
    }

    fn plays_in_arena(&self) -> bool {
        self.view.arenas().iter().any(|arena| arena.part == Part::Playing)
    }

    fn enter_tournament(&self) -> Option<Command> {
        // An arena that it entered would take it out of the one that it plays in.
        if self.view.own_opening().is_some() || self.plays_in_arena() {
            return None;
        }
        let open = self
            .view
            .openings()
            .iter()
            .find(|opening| opening.entrants.len() < *opening.plan.format.entrants().end())?;
        Some(Command::EnterTournament(open.id))
    }

    fn join_arena(&self) -> Option<Command> {
        let with_part = |part| self.view.arenas().iter().find(|arena| arena.part == part);
        let arena = with_part(Part::Paused)
            .or(with_part(Part::Outside))
            // It leaves one only for another that it had entered before.
            .or(with_part(Part::Left))
            .filter(|_| !self.plays_in_arena());
        Some(Command::EnterTournament(arena?.id))
    }

    /// It goes by the stage, since a bot that has fallen behind may never get the cue of its turn.
    fn act(&mut self, cue: Cue, state: &MatchView) -> Option<Command> {
        let step = (state.id, state.position.steps());
        if self.acted_at == Some(step) && cue != Cue::Started {
            return None;
        }
        if let (Stage::OurTurn, Position::Caro(board), Some(brain)) =
            (state.stage, &state.position, &mut self.brain)
        {
            self.acted_at = Some(step);
            return Some(ask(brain, board.moves(), ENGINES_TIME.min(state.left / 8), &mut self.faults));
        }
        let action = match state.stage {
            Stage::OurTurn | Stage::Show => self.skill.act(&state.position, &mut rand::rng())?,
            // It missed the prompt, and like a person, doesn't see it again. The blank comes first.
            Stage::Answer => state.position.legal_actions().into_iter().next()?,
            Stage::TheirTurn | Stage::Review | Stage::Countdown | Stage::Answered | Stage::Over => {
                return None;
            }
        };
        self.acted_at = Some(step);
        Some(Command::Act(action))
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::Game;

    use super::*;
    use crate::client::samples::SAMPLES;

    fn action(bot: &mut Bot, cue: Cue, stage: Stage, position: &Position) -> Option<Action> {
        let mut state = SAMPLES.state.clone();
        state.stage = stage;
        state.position = position.clone();
        match bot.react(&Event::Match(cue, Box::new(state)))? {
            Command::Act(action) => Some(action),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn it_moves_once_a_turn_whatever_the_cue() {
        let (mut bot, mut position) = (Bot::new(Level::Easy), Game::TicTacToe.setup().start(&[0; 32]));
        let first = action(&mut bot, Cue::Started, Stage::OurTurn, &position).unwrap();
        assert_eq!(action(&mut bot, Cue::Turn, Stage::OurTurn, &position), None);
        position.play(&first).unwrap();
        assert_eq!(action(&mut bot, Cue::Changed, Stage::TheirTurn, &position), None);
        position.play(&position.legal_actions()[0]).unwrap();
        assert!(action(&mut bot, Cue::Resumed, Stage::OurTurn, &position).is_some());
    }

    #[test]
    fn it_answers_blank_to_a_prompt_that_it_missed() {
        let position = Game::Memory.setup().start(&[0; 32]);
        let answer = |stage| action(&mut Bot::new(Level::Perfect), Cue::Changed, stage, &position);
        assert_eq!(answer(Stage::Show), position.legal_actions().pop());
        assert_eq!(answer(Stage::Answer), Some(Action::Answer(String::new())));
    }

    #[test]
    fn it_starts_a_tournament_match_only_against_a_bot() {
        let (mut bot, mut next, mut opponent) =
            (Bot::new(Level::Easy), SAMPLES.next.clone(), SAMPLES.bao.clone());
        next.opponent = opponent.id;
        next.status = Status::Online;
        bot.react(&Event::Player(opponent.clone()));
        assert!(bot.react(&Event::NextMatch(Some(next))).is_none());
        opponent.bot = true;
        bot.react(&Event::Player(opponent));
        assert!(matches!(bot.idle(), Some(Command::PlayPairing(id)) if id == SAMPLES.next.tournament));
    }
}
