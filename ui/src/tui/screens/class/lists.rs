//! The lists on a class's page, and how their rows look.

use parlor_node::client::{Roll, Waiting};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Player;
use parlor_protocol::replica::{ClassSeat, MatchResult, Suspect};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas};
use crate::tui::widgets::list::{Column, cells};
use crate::tui::widgets::names::status_name;

const PEOPLE: [Column; 3] = [(0, Align::Left), (22, Align::Left), (16, Align::Left)];
const FINDING_WIDTH: u16 = 38;
const MATCHES: [Column; 5] =
    [(16, Align::Left), (11, Align::Left), (0, Align::Left), (5, Align::Left), (11, Align::Left)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Waiting,
    Seats,
    Suspects,
    Matches,
    Removed,
}

#[derive(Clone, PartialEq)]
pub(super) enum Row {
    Waiting(Waiting),
    /// In the lobby, with no seat, and hasn't asked.
    Stranger(PlayerId, String),
    Seat(ClassSeat),
    Suspect(Suspect),
    /// Disputed, unfinished, or awarded.
    Unsettled(MatchResult),
    Match(MatchResult),
    Removed(PlayerId, String),
}

impl List {
    pub(super) const ALL: [List; 5] =
        [List::Waiting, List::Seats, List::Suspects, List::Matches, List::Removed];

    pub(super) fn name(self, lang: Lang, roll: &Roll) -> String {
        match self {
            List::Waiting => lang.tab_waiting(roll.waiting.len()),
            List::Seats => lang.tab_seats(roll.class.seats.len()),
            List::Suspects => {
                let open = roll.unsettled.iter().filter(|result| !result.awarded).count();
                lang.tab_suspects(roll.suspects.len() + open)
            }
            List::Matches => lang.tab_matches(),
            List::Removed => lang.tab_removed(roll.class.removed().len()),
        }
    }

    pub(super) fn if_empty(self, lang: Lang) -> String {
        match self {
            List::Waiting => lang.nobody_waits(),
            List::Seats => lang.no_seats(),
            List::Suspects => lang.no_suspects(),
            List::Matches => lang.no_matches_yet(),
            List::Removed => lang.nobody_removed(),
        }
    }

    pub(super) fn rows(self, roll: &Roll, strangers: &[&Player]) -> Vec<Row> {
        match self {
            List::Waiting => {
                let strangers = strangers.iter().map(|player| Row::Stranger(player.id, player.name.clone()));
                roll.waiting.iter().cloned().map(Row::Waiting).chain(strangers).collect()
            }
            List::Seats => roll.seats().cloned().map(Row::Seat).collect(),
            List::Suspects => {
                let unsettled = roll.unsettled.iter().cloned().map(Row::Unsettled);
                roll.suspects.iter().cloned().map(Row::Suspect).chain(unsettled).collect()
            }
            List::Matches => roll.results.iter().cloned().map(Row::Match).collect(),
            List::Removed => {
                roll.removed().into_iter().map(|(player, name)| Row::Removed(player, name)).collect()
            }
        }
    }
}

/// Each name has its own column, so that a long one can't hide the other.
fn pair(canvas: &mut Canvas, area: Rect, [one, other]: [String; 2], finding: (String, Style)) {
    let (name, plain) =
        ((area.width.saturating_sub(FINDING_WIDTH + 2) / 2, Align::Left), canvas.theme.plain());
    cells(canvas, area, &[name, name, (FINDING_WIDTH, Align::Left)], [(one, plain), (other, plain), finding]);
}

impl Row {
    /// The player that it is about.
    pub(super) fn player(&self) -> Option<PlayerId> {
        match self {
            Row::Waiting(waiting) => Some(waiting.applicant.player),
            Row::Stranger(player, _) | Row::Removed(player, _) => Some(*player),
            Row::Seat(seat) => Some(seat.holder()),
            Row::Suspect(_) | Row::Unsettled(_) | Row::Match(_) => None,
        }
    }

    /// Tells it from every other row, whatever has changed in it.
    pub(super) fn id(&self) -> String {
        match self {
            Row::Suspect(suspect) => format!("{} {}", suspect.players[0], suspect.players[1]),
            Row::Match(result) | Row::Unsettled(result) => result.id.to_string(),
            _ => self.player().map(|player| player.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let (plain, faint, alert) = (theme.plain(), theme.faint(), theme.strong(theme.bad));
        match self {
            Row::Waiting(Waiting { applicant, namesakes, .. }) => {
                let mark = if namesakes.is_empty() { String::new() } else { lang.name_has_seat() };
                cells(
                    canvas,
                    area,
                    &PEOPLE,
                    [(applicant.name.to_string(), plain), (applicant.account.clone(), faint), (mark, alert)],
                );
            }
            Row::Stranger(_, name) => {
                cells(canvas, area, &PEOPLE, [(lang.has_not_asked(), faint), (name.clone(), faint)]);
            }
            Row::Seat(seat) => {
                let is_ours = cx.view().me() == Some(seat.holder());
                let (symbol, word, colour) = status_name(lang, cx.view().status_of(seat.holder()), theme);
                let status = if is_ours { String::new() } else { format!("{symbol} {word}") };
                let name = if is_ours { lang.name_you(seat.label()) } else { seat.label().to_owned() };
                let mark = if seat.is_silenced() { lang.silenced() } else { String::new() };
                cells(canvas, area, &PEOPLE, [(name, plain), (status, plain.fg(colour)), (mark, alert)]);
            }
            Row::Suspect(suspect) => {
                pair(canvas, area, suspect.names.clone(), (lang.suspicion(suspect), alert))
            }
            Row::Unsettled(result) => {
                let style = if result.awarded { faint } else { alert };
                pair(canvas, area, lang.result_names(result), (lang.unsettled_line(result), style));
            }
            Row::Match(result) => {
                let values = [
                    (cx.date(result.record.at()), faint),
                    (lang.game_name(result.game), faint),
                    (lang.result_names(result).join(" – "), plain),
                    (lang.result_score(result), plain),
                    (result.uncounted.map(|why| lang.uncounted_mark(why)).unwrap_or_default(), alert),
                ];
                cells(canvas, area, &MATCHES, values);
            }
            Row::Removed(_, name) => cells(canvas, area, &PEOPLE, [(name.clone(), plain)]),
        }
    }
}
