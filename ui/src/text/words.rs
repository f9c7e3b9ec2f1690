//! Which message goes with which state or event, for the terminal and the browser alike.

use parlor_node::client::{Leaving, Sequel};
use parlor_protocol::engine::{Cause, Ended, Reason, Refusal, Status};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::memory::{Alphabet, Mode};
use parlor_protocol::games::{Illegal, Seat};
use parlor_protocol::replica::Outcome;

use super::{chat, class, commands, games, screens, tournaments, watching};

/// Boards up to this size have a number for each cell.
pub(crate) const NUMBERED: usize = 3;

pub(crate) fn status_word(status: Status) -> String {
    match status {
        Status::Online => screens::online(),
        Status::Playing => screens::playing(),
        _ => screens::offline(),
    }
}

pub(crate) fn letter(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "X",
        Seat::Second => "O",
    }
}

/// A cell as players call it: its number on a small board, its column and row on a large one.
pub(crate) fn cell_name(board: &dyn Marks, cell: usize) -> String {
    match board.side() {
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

/// Why it did, and what it earned.
pub(crate) fn ending_lines(ended: Ended, opponent: &str) -> Vec<String> {
    let cause = match (ended.outcome, ended.cause) {
        (Outcome::Aborted, _) => Some(games::why_aborted()),
        (Outcome::Unfinished, _) => Some(games::why_unfinished()),
        (_, Cause::Resigned) => Some(games::why_resigned()),
        (_, Cause::TimedOut) => Some(games::why_timed_out()),
        (_, Cause::OpponentLeft) => Some(games::why_they_left(opponent)),
        (_, Cause::Interrupted) => Some(games::why_decided()),
        _ => None,
    };
    let points = Some(ended.outcome.points()).filter(|points| points.halves > 0).map(games::match_points_won);
    let recall = Some(ended.recall).filter(|points| points.halves > 0).map(games::recall_points_won);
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

pub(crate) fn sequel_label(sequel: Option<Sequel>) -> String {
    match sequel {
        Some(Sequel::NextMatch(_)) => tournaments::next_match(),
        Some(Sequel::AcceptRematch) => games::accept_rematch(),
        _ => games::rematch(),
    }
}

/// What to ask before leaving a match, and the name of doing so.
pub(crate) fn leaving_question(leaving: Leaving) -> (String, String) {
    match leaving {
        Leaving::Aborts => (games::ask_abort(), games::leave()),
        Leaving::StopsWaiting => (games::ask_stop_waiting(), games::leave()),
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
        Refusal::NotPlaying => watching::nothing_to_watch(),
        Refusal::TooFast => chat::chat_too_fast(),
        Refusal::ChatLength => chat::chat_length(),
        Refusal::Class(refusal) => class::class_refusal(refusal),
        Refusal::NodeFull => screens::node_full(),
        // A key that crossed with the end of a turn or a match needs no comment.
        _ => return None,
    })
}
