//! Which message goes with which state or event, for the terminal and the browser alike.

use std::fmt::Display;

use parlor_node::client::{Leaving, OwnMatch, Sequel, View};
use parlor_protocol::engine::{Cause, Ended, MatchView, Player, Reason, Refusal, Spectacle, Stake, Status};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::memory::{Alphabet, Mode, Table};
use parlor_protocol::games::{Illegal, Points, Position, Side, Verdict};
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::replica::Outcome;

use super::{Lang, chat, class, commands, events, games, language, screens, tournaments, watching, web};

/// Boards up to this size have a number for each cell.
pub(crate) const NUMBERED: usize = 3;

pub(crate) fn status_word(status: Status) -> String {
    match status {
        Status::Online => screens::online(),
        Status::Playing => screens::playing(),
        _ => screens::offline(),
    }
}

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

pub(crate) fn mode_name(mode: Mode) -> String {
    if mode == Mode::Duel { games::duel() } else { games::ladder() }
}

pub(crate) fn alphabet_name(alphabet: Alphabet) -> String {
    match alphabet {
        Alphabet::Digits => games::digits(),
        Alphabet::Letters => games::letters(),
        _ => games::mixed(),
    }
}

pub(crate) fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub(crate) fn outcome_word(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => screens::outcome_win(),
        Outcome::Loss => screens::outcome_loss(),
        Outcome::Draw => games::draw(),
        _ => commands::column_unfinished(),
    }
}

/// How the player's own match came out.
pub(crate) fn headline(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => games::you_win(),
        Outcome::Loss => games::you_lose(),
        Outcome::Draw => games::draw(),
        Outcome::Unfinished => commands::column_unfinished(),
        _ => games::aborted(),
    }
}

/// With a comma in Vietnamese.
pub(crate) fn points(points: Points) -> String {
    if language() == Lang::Vi { points.to_string().replace('.', ",") } else { points.to_string() }
}

/// A number of points, with its unit.
pub(crate) fn points_count(points: impl ToString) -> String {
    let points = points.to_string();
    if points == "1" { web::one_point() } else { web::many_points(points) }
}

/// A player's label, marked if they are a bot.
pub(crate) fn tagged(name: Option<&str>, is_bot: bool) -> String {
    let name = name.map_or_else(screens::unknown_player, str::to_owned);
    if is_bot { format!("{name} [{}]", commands::bot()) } else { name }
}

/// The same for someone in the lobby of whom only the label is known.
pub(crate) fn tagged_here(view: &View, label: &str) -> String {
    tagged(Some(label), view.lobby().values().any(|player| player.bot && player.name == label))
}

pub(crate) fn player_name(player: &Player) -> String {
    tagged(Some(&player.name), player.bot)
}

pub(crate) fn watched_names(spectacle: &Spectacle) -> [String; 2] {
    [0, 1].map(|side| tagged(spectacle.names[side].as_deref(), spectacle.bots[side]))
}

/// A match's game, and then any running score and whether it earns class points.
pub(crate) fn match_title(game: String, own: &OwnMatch) -> String {
    let score = own.score().map(|[ours, theirs]| format!(" · {} – {}", points(ours), points(theirs)));
    class::with_caveat(game + &score.unwrap_or_default(), own.state.uncounted)
}

fn why_in_memory(table: &Table, verdict: Verdict) -> String {
    let answers = |side: usize| table.rounds().map(move |round| &round.answers[side]);
    let [first, second] = [0, 1].map(|side| answers(side).map(|recall| recall.correct).sum::<usize>());
    match (table.options().mode, verdict) {
        _ if !answers(0).chain(answers(1)).any(|recall| recall.exact) => games::why_none_exact(),
        (Mode::Duel, Verdict::Drawn) => games::why_duel_level(),
        (Mode::Duel, _) => games::why_only_exact(table.rounds().len()),
        _ => games::why_characters(first.max(second), first.min(second)),
    }
}

/// Why a match that was played out ended as it did.
fn why_played_out(position: &Position) -> Option<String> {
    Some(match (position, position.verdict()?) {
        (Position::Memory(table), verdict) => why_in_memory(table, verdict),
        (_, Verdict::Drawn) => games::why_board_full(),
        _ if position.marks()?.width() <= NUMBERED => games::why_three(),
        _ => games::why_five(),
    })
}

/// Why the player's own match came out so, and what it earned.
pub(crate) fn ending_lines(ended: Ended, state: &MatchView) -> Vec<String> {
    let opponent = &state.opponent.name;
    let cause = match (ended.outcome, ended.cause, ended.their_cause) {
        (Outcome::Aborted, ..) => Some(games::why_aborted()),
        (Outcome::Unfinished, ..) => Some(games::why_unfinished()),
        _ if ended.awarded => Some(games::why_awarded()),
        (_, Cause::Abandoned, _) => Some(games::why_abandoned()),
        (_, Cause::OpponentAbandoned, _) => Some(games::why_they_abandoned(opponent)),
        (_, Cause::Resigned, _) => Some(games::why_resigned()),
        (_, Cause::TimedOut, _) => Some(games::why_timed_out()),
        (_, Cause::OpponentLeft, Some(Cause::Resigned)) => Some(games::why_they_resigned(opponent)),
        (_, Cause::OpponentLeft, Some(Cause::TimedOut)) => Some(games::why_they_timed_out(opponent)),
        (_, Cause::OpponentLeft, _) => Some(games::why_they_left(opponent)),
        (_, Cause::Interrupted, _) => Some(games::why_decided()),
        _ => why_played_out(&state.position),
    };
    let earned = |earned: Points| (earned.halves > 0).then(|| points(earned));
    let (points, recall) = (
        earned(ended.outcome.points()).map(games::match_points_won),
        earned(ended.recall).map(games::recall_points_won),
    );
    if let Some(why) = ended.uncounted.filter(|_| ended.outcome != Outcome::Unfinished) {
        return cause.into_iter().chain([class::uncounted_line(why)]).collect();
    }
    [cause, points, recall].into_iter().flatten().collect()
}

/// How two others' match came out.
pub(crate) fn result_line(names: [&str; 2], outcomes: [Option<Outcome>; 2]) -> String {
    match outcomes.iter().position(|outcome| *outcome == Some(Outcome::Win)) {
        Some(winner) => games::mark_wins(names[winner]),
        None => outcomes[0].map_or_else(games::aborted, outcome_word),
    }
}

/// Why it did. A record holds no cause, so that is known only of a match that was watched.
pub(crate) fn why_line(
    names: [&str; 2],
    outcomes: [Option<Outcome>; 2],
    position: &Position,
    loser_cause: Option<Cause>,
) -> Option<String> {
    match outcomes.iter().position(|outcome| *outcome == Some(Outcome::Loss)) {
        _ if outcomes[0]? == Outcome::Unfinished => Some(games::why_unfinished()),
        Some(loser) if position.verdict().is_none() => Some(match loser_cause {
            Some(Cause::Resigned) => games::why_they_resigned(names[loser]),
            Some(Cause::TimedOut) => games::why_they_timed_out(names[loser]),
            _ => games::why_ended_early(names[loser]),
        }),
        _ => why_played_out(position),
    }
}

/// Both, once the record of a watched match is here.
pub(crate) fn watched_result(spectacle: &Spectacle) -> Option<(String, Option<String>)> {
    let (names, outcomes) = (watched_names(spectacle), spectacle.outcomes);
    let names = names.each_ref().map(String::as_str);
    let why = why_line(names, outcomes, &spectacle.position, spectacle.loser_cause);
    outcomes[0].map(|_| (result_line(names, outcomes), why))
}

pub(crate) fn sequel_label(sequel: Option<Sequel>) -> String {
    match sequel {
        Some(Sequel::NextMatch(_)) => tournaments::next_match(),
        Some(Sequel::Pause(_)) => events::take_a_break(),
        Some(Sequel::GoOn(_)) => events::play_on(),
        Some(Sequel::AcceptRematch) => games::accept_rematch(),
        _ => games::rematch(),
    }
}

/// While a match is interrupted: whom it waits for and how long, and what comes of that.
pub(crate) fn waiting_lines(stake: Stake, opponent: impl Display, seconds: impl Display) -> [String; 2] {
    let waiting = games::link_lost(opponent, &seconds);
    match stake {
        Stake::Win => [waiting, games::win_if_not_back()],
        Stake::Loss => [games::you_are_cut_off(seconds), games::lose_if_not_back()],
        Stake::Unknown | Stake::Nothing => [waiting, games::clocks_stopped()],
        Stake::Paused => [games::play_is_paused(), games::paused_clocks()],
    }
}

/// What to ask before leaving a match, and the name of doing so.
pub(crate) fn leaving_question(leaving: Leaving) -> (String, String) {
    match leaving {
        Leaving::Aborts => (games::ask_abort(), games::leave()),
        Leaving::StopsWaiting => (games::ask_stop_waiting(), games::leave()),
        Leaving::RisksLoss => (games::ask_risk_loss(), games::leave()),
        Leaving::Resigns => (games::ask_resign(), games::resign()),
    }
}

pub(crate) fn declined(reason: Reason, name: &str) -> Option<String> {
    Some(match reason {
        // The obstacle comes next, as news of its own.
        Reason::Withdrawn | Reason::Unreachable => return None,
        Reason::Busy => screens::they_are_busy(name),
        Reason::Away => screens::they_are_away(name),
        Reason::Unsupported => screens::they_are_outdated(name),
        Reason::Lapsed => screens::they_did_not_answer(name),
        _ => screens::they_declined(name),
    })
}

pub(crate) fn refused(refusal: Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::NotOnline => screens::not_online(),
        Refusal::InMatch => screens::already_playing(),
        Refusal::Challenging => screens::already_challenging(),
        Refusal::NoChallenge => screens::challenge_gone(),
        Refusal::Illegal(Illegal::Taken) => games::cell_taken(),
        Refusal::NoTournament => tournaments::called_off(),
        Refusal::Hosting => tournaments::already_organising(),
        Refusal::TournamentFull => tournaments::tournament_full(),
        Refusal::TooFewEntrants => tournaments::too_few_entrants(),
        Refusal::NoPairing => tournaments::no_pairing(),
        Refusal::TitleLength => events::title_length(MAX_TITLE_CHARS),
        Refusal::ArenaLength => events::arena_length(),
        Refusal::TournamentOver => events::tournament_is_over(),
        Refusal::NotEntered => events::not_entered(),
        Refusal::RemovedFromArena => events::removed_from_arena(),
        Refusal::NoWalkover => events::no_walkover(),
        Refusal::StillHere => events::still_here(),
        Refusal::NotPlaying => watching::nothing_to_watch(),
        Refusal::TooFast => chat::chat_too_fast(),
        Refusal::ChatLength => chat::chat_length(),
        Refusal::Class(refusal) => class::class_refusal(refusal),
        Refusal::MovedOn => games::moved_on(),
        Refusal::Paused => games::play_is_paused(),
        Refusal::NodeFull => screens::node_full(),
        // A key that crossed with the end of a turn or a match needs no comment.
        _ => return None,
    })
}
