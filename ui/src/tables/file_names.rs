//! The names that saved files are offered under.

use parlor_node::Room;
use parlor_node::classes::Marksheet;
use parlor_node::client::{Board, BoardChoice, Calendar, Days};
use parlor_protocol::replica::SortBy;

use super::sheet::{Contents, Format};

/// Such as `10A-leaderboard-caro-2026-09-05.xlsx`. No two boards share one.
pub(crate) fn file_name(
    room: Option<&Room>,
    choice: BoardChoice,
    contents: Contents,
    format: Format,
    calendar: &Calendar,
) -> String {
    let (place, extension) = (place(room), format.extension());
    let what = if contents == Contents::Board { "leaderboard" } else { "results" };
    if let Some(id) = choice.tournament {
        return format!("{place}-tournament-{id:.8}-{what}.{extension}");
    }
    let is_runs = choice.board == Board::Runs;
    let by_rating =
        choice.board.has_matches() && contents == Contents::Board && choice.order == SortBy::Rating;
    let parts = [
        Some(format!("{place}-{what}")),
        (choice.board != Board::Matches).then(|| choice.board.name().to_owned()),
        choice.size.filter(|_| is_runs).map(|size| format!("{0}x{0}", size.get())),
        (is_runs && choice.unassisted).then(|| "unassisted".to_owned()),
        choice.bots.then(|| "bots".to_owned()),
        by_rating.then(|| "rating".to_owned()),
        Some(format!("{}.{extension}", dates(choice.days, calendar))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("-")
}

/// Such as `10A-gradebook-2026-09-05.xlsx`.
pub(crate) fn gradebook_file_name(room: Option<&Room>, days: Days, calendar: &Calendar) -> String {
    format!("{}-gradebook-{}.xlsx", place(room), dates(days, calendar))
}

/// Such as `10A-party-2026-09-05-0815.xlsx`.
pub(crate) fn report_file_name(room: Option<&Room>, party: &Marksheet) -> String {
    format!("{}-party-{}.xlsx", place(room), party.began.strftime("%F-%H%M"))
}

fn place(room: Option<&Room>) -> String {
    room.map_or("parlor".to_owned(), |room| room.name().to_string())
}

fn dates(days: Days, calendar: &Calendar) -> String {
    let (first, last) = calendar.ends(days);
    let from = first.map(|day| format!("from-{day}-")).unwrap_or_default();
    from + &last.map_or_else(|| calendar.today().to_string(), |day| format!("to-{day}"))
}
