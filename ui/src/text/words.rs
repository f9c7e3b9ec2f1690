//! Which message goes with which state or event, for the terminal and the browser alike.

use std::fmt::Display;

use parlor_node::client::{Leaving, OwnMatch, Sequel, View};
use parlor_protocol::engine::{
    Cause, Ended, MatchView, Player, Reason, Refusal, SpectatorView, Stake, Status,
};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::memory::{Alphabet, Mode, Table};
use parlor_protocol::games::{Illegal, Points, Position, Side, Verdict};
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::replica::Outcome;

use super::Lang;

/// Boards up to this size have a number for each cell.
pub(crate) const NUMBERED: usize = 3;

pub(crate) fn letter(side: Side) -> &'static str {
    match side {
        Side::First => "X",
        Side::Second => "O",
    }
}

/// A cell as players call it: its number on a small board, its column and row on a large one.
pub(crate) fn cell_name(board: &dyn Marks, cell: usize) -> String {
    match board.width() {
        ..=NUMBERED => (cell + 1).to_string(),
        side => format!("{}{}", char::from(b'a' + (cell % side) as u8), cell / side + 1),
    }
}

pub(crate) fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl Lang {
    pub(crate) fn status_word(self, status: Status) -> String {
        match status {
            Status::Online => self.online(),
            Status::Playing => self.playing(),
            _ => self.offline(),
        }
    }

    pub(crate) fn mode_name(self, mode: Mode) -> String {
        if mode == Mode::Duel { self.duel() } else { self.ladder() }
    }

    pub(crate) fn alphabet_name(self, alphabet: Alphabet) -> String {
        match alphabet {
            Alphabet::Digits => self.digits(),
            Alphabet::Letters => self.letters(),
            _ => self.mixed(),
        }
    }

    pub(crate) fn outcome_word(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => self.outcome_win(),
            Outcome::Loss => self.outcome_loss(),
            Outcome::Draw => self.draw(),
            _ => self.column_unfinished(),
        }
    }

    /// How the player's own match came out.
    pub(crate) fn headline(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => self.you_win(),
            Outcome::Loss => self.you_lose(),
            Outcome::Draw => self.draw(),
            Outcome::Unfinished => self.column_unfinished(),
            _ => self.aborted(),
        }
    }

    /// With a comma in Vietnamese.
    pub(crate) fn points(self, points: Points) -> String {
        if self == Lang::Vi { points.to_string().replace('.', ",") } else { points.to_string() }
    }

    /// A number of points, with its unit.
    pub(crate) fn points_count(self, points: impl ToString) -> String {
        let points = points.to_string();
        if points == "1" { self.one_point() } else { self.many_points(points) }
    }

    /// A player's label, marked if they are a bot.
    pub(crate) fn tagged(self, name: Option<&str>, is_bot: bool) -> String {
        let name = name.map_or_else(|| self.unknown_player(), str::to_owned);
        if is_bot { format!("{name} [{}]", self.bot()) } else { name }
    }

    /// The same for someone in the lobby of whom only the label is known.
    pub(crate) fn tagged_here(self, view: &View, label: &str) -> String {
        self.tagged(Some(label), view.lobby().values().any(|player| player.bot && player.name == label))
    }

    pub(crate) fn player_name(self, player: &Player) -> String {
        self.tagged(Some(&player.name), player.bot)
    }

    pub(crate) fn watched_names(self, watched: &SpectatorView) -> [String; 2] {
        [0, 1].map(|side| self.tagged(watched.names[side].as_deref(), watched.bots[side]))
    }

    /// A match's game, and then any running score and whether it earns class points.
    pub(crate) fn match_title(self, own: &OwnMatch) -> String {
        let game = self.setup_name(own.state.setup);
        let score =
            own.score().map(|[ours, theirs]| format!(" · {} – {}", self.points(ours), self.points(theirs)));
        self.with_caveat(game + &score.unwrap_or_default(), own.state.uncounted)
    }

    fn why_in_memory(self, table: &Table, verdict: Verdict) -> String {
        let answers = |side: usize| table.rounds().map(move |round| &round.answers[side]);
        let [first, second] = [0, 1].map(|side| answers(side).map(|recall| recall.correct).sum::<usize>());
        match (table.options().mode, verdict) {
            _ if !answers(0).chain(answers(1)).any(|recall| recall.exact) => self.why_none_exact(),
            (Mode::Duel, Verdict::Drawn) => self.why_duel_level(),
            (Mode::Duel, _) => self.why_only_exact(table.rounds().len()),
            _ => self.why_characters(first.max(second), first.min(second)),
        }
    }

    /// Why a match that was played out ended as it did.
    fn why_played_out(self, position: &Position) -> Option<String> {
        Some(match (position, position.verdict()?) {
            (Position::Memory(table), verdict) => self.why_in_memory(table, verdict),
            (_, Verdict::Drawn) => self.why_board_full(),
            _ if position.marks()?.width() <= NUMBERED => self.why_three(),
            _ => self.why_five(),
        })
    }

    /// Why the player's own match came out so, and what it earned.
    pub(crate) fn ending_lines(self, ended: Ended, state: &MatchView) -> Vec<String> {
        let opponent = &state.opponent.name;
        let cause = match (ended.outcome, ended.cause, ended.their_cause) {
            (Outcome::Aborted, ..) => Some(self.why_aborted()),
            (Outcome::Unfinished, ..) => Some(self.why_unfinished()),
            _ if ended.awarded => Some(self.why_awarded()),
            (_, Cause::Abandoned, _) => Some(self.why_abandoned()),
            (_, Cause::OpponentAbandoned, _) => Some(self.why_they_abandoned(opponent)),
            (_, Cause::Resigned, _) => Some(self.why_resigned()),
            (_, Cause::TimedOut, _) => Some(self.why_timed_out()),
            (_, Cause::OpponentLeft, Some(Cause::Resigned)) => Some(self.why_they_resigned(opponent)),
            (_, Cause::OpponentLeft, Some(Cause::TimedOut)) => Some(self.why_they_timed_out(opponent)),
            (_, Cause::OpponentLeft, _) => Some(self.why_they_left(opponent)),
            (_, Cause::Interrupted, _) => Some(self.why_decided()),
            _ => self.why_played_out(&state.position),
        };
        let earned = |earned: Points| (earned.halves > 0).then(|| self.points(earned));
        let (points, recall) = (
            earned(ended.outcome.points()).map(|points| self.match_points_won(points)),
            earned(ended.recall).map(|points| self.recall_points_won(points)),
        );
        if let Some(why) = ended.uncounted.filter(|_| ended.outcome != Outcome::Unfinished) {
            return cause.into_iter().chain([self.uncounted_line(why)]).collect();
        }
        [cause, points, recall].into_iter().flatten().collect()
    }

    /// How two others' match came out.
    pub(crate) fn result_line(self, names: [&str; 2], outcomes: [Option<Outcome>; 2]) -> String {
        match outcomes.iter().position(|outcome| *outcome == Some(Outcome::Win)) {
            Some(winner) => self.mark_wins(names[winner]),
            None => outcomes[0].map_or_else(|| self.aborted(), |outcome| self.outcome_word(outcome)),
        }
    }

    /// Why it did. A record holds no cause, so that is known only of a match that was watched.
    pub(crate) fn why_line(
        self,
        names: [&str; 2],
        outcomes: [Option<Outcome>; 2],
        position: &Position,
        loser_cause: Option<Cause>,
    ) -> Option<String> {
        match outcomes.iter().position(|outcome| *outcome == Some(Outcome::Loss)) {
            _ if outcomes[0]? == Outcome::Unfinished => Some(self.why_unfinished()),
            Some(loser) if position.verdict().is_none() => Some(match loser_cause {
                Some(Cause::Resigned) => self.why_they_resigned(names[loser]),
                Some(Cause::TimedOut) => self.why_they_timed_out(names[loser]),
                _ => self.why_ended_early(names[loser]),
            }),
            _ => self.why_played_out(position),
        }
    }

    /// Both, once the record of a watched match is here.
    pub(crate) fn watched_result(self, watched: &SpectatorView) -> Option<(String, Option<String>)> {
        let (names, outcomes) = (self.watched_names(watched), watched.outcomes);
        let names = names.each_ref().map(String::as_str);
        let why = self.why_line(names, outcomes, &watched.position, watched.loser_cause);
        outcomes[0].map(|_| (self.result_line(names, outcomes), why))
    }

    pub(crate) fn sequel_label(self, sequel: Option<Sequel>) -> String {
        match sequel {
            Some(Sequel::NextMatch(_)) => self.next_match(),
            Some(Sequel::Pause(_)) => self.take_a_break(),
            Some(Sequel::GoOn(_)) => self.play_on(),
            Some(Sequel::AcceptRematch) => self.accept_rematch(),
            _ => self.rematch(),
        }
    }

    /// While a match is interrupted: whom it waits for and how long, and what comes of that.
    pub(crate) fn waiting_lines(
        self,
        stake: Stake,
        opponent: impl Display,
        seconds: impl Display,
    ) -> [String; 2] {
        let waiting = self.link_lost(opponent, &seconds);
        match stake {
            Stake::Win => [waiting, self.win_if_not_back()],
            Stake::Loss => [self.you_are_cut_off(seconds), self.lose_if_not_back()],
            Stake::Unknown | Stake::Nothing => [waiting, self.clocks_stopped()],
            Stake::Paused => [self.play_is_paused(), self.paused_clocks()],
            Stake::ClassPaused => [self.refused_class_paused(), self.class_paused_clocks()],
        }
    }

    /// What to ask before leaving a match, and the name of doing so.
    pub(crate) fn leaving_question(self, leaving: Leaving) -> (String, String) {
        match leaving {
            Leaving::Aborts => (self.ask_abort(), self.leave()),
            Leaving::StopsWaiting => (self.ask_stop_waiting(), self.leave()),
            Leaving::RisksLoss => (self.ask_risk_loss(), self.leave()),
            Leaving::Resigns => (self.ask_resign(), self.resign()),
        }
    }

    pub(crate) fn declined(self, reason: Reason, name: &str) -> Option<String> {
        Some(match reason {
            // The obstacle comes next, as news of its own.
            Reason::Withdrawn | Reason::Unreachable => return None,
            Reason::Busy => self.they_are_busy(name),
            Reason::Away => self.they_are_away(name),
            Reason::Unsupported => self.they_are_outdated(name),
            Reason::Lapsed => self.they_did_not_answer(name),
            _ => self.they_declined(name),
        })
    }

    pub(crate) fn refused(self, refusal: Refusal) -> Option<String> {
        Some(match refusal {
            Refusal::NotOnline => self.not_online(),
            Refusal::InMatch => self.already_playing(),
            Refusal::Challenging => self.already_challenging(),
            Refusal::NoChallenge => self.challenge_gone(),
            Refusal::Illegal(Illegal::Taken) => self.cell_taken(),
            Refusal::NoTournament => self.called_off(),
            Refusal::Hosting => self.already_organising(),
            Refusal::TournamentFull => self.tournament_full(),
            Refusal::TooFewEntrants => self.too_few_entrants(),
            Refusal::NoPairing => self.no_pairing(),
            Refusal::TitleLength => self.title_length(MAX_TITLE_CHARS),
            Refusal::ArenaLength => self.arena_length(),
            Refusal::TournamentOver => self.tournament_is_over(),
            Refusal::NotEntered => self.not_entered(),
            Refusal::RemovedFromArena => self.removed_from_arena(),
            Refusal::NoWalkover => self.no_walkover(),
            Refusal::StillHere => self.still_here(),
            Refusal::NotPlaying => self.nothing_to_watch(),
            Refusal::TooFast => self.chat_too_fast(),
            Refusal::ChatLength => self.chat_length(),
            Refusal::Class(refusal) => self.class_refusal(refusal),
            Refusal::Party(refusal) => self.party_refusal(refusal)?,
            Refusal::MovedOn => self.moved_on(),
            Refusal::Paused => self.play_is_paused(),
            Refusal::NodeFull => self.node_full(),
            // A key that crossed with the end of a turn or a match needs no comment.
            _ => return None,
        })
    }
}
