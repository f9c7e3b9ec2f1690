//! Players in order: the rows of a leaderboard or a tournament's table, and a podium.

use maud::{Markup, html};
use parlor_node::client::BoardRow;
use parlor_protocol::PlayerId;
use parlor_protocol::records::{RecordId, Score};
use parlor_protocol::replica::{Bracket, Order, RatedRow};

use super::icons::{Icon, icon};
use super::people::{avatar, player_link};
use crate::text;

const MEDALS: usize = 3;

pub(in crate::web) struct Place {
    /// From 1.
    rank: usize,
    player: PlayerId,
    name: String,
    points: String,
    small_print: String,
    replay: Option<RecordId>,
}

/// A run's size and length, and whether it had help.
pub(in crate::web) fn run_line(run: &Score) -> String {
    let line = format!("{} · {}", text::side_by_side(run.size), text::count_moves(run.steps));
    if run.assisted { format!("{line} · {}", text::assisted()) } else { line }
}

impl Place {
    pub(in crate::web) fn on_board(row: &BoardRow, order: Order) -> Place {
        let (rank, points, small_print, replay) = match row {
            BoardRow::Match(RatedRow { row, rating, .. }) => {
                let (points, other) = match order {
                    Order::Rating => (rating.to_string(), text::points_count(text::points(row.points))),
                    _ => (text::points(row.points), rating.to_string()),
                };
                (row.rank, points, format!("{other} · {}", text::tally_line(row.tally)), None)
            }
            BoardRow::Run(row) => (row.rank, row.run.score.to_string(), run_line(&row.run), Some(row.record)),
        };
        Place { rank, player: row.player(), name: row.name().to_owned(), points, small_print, replay }
    }

    /// A tournament's entrants, from first to last.
    pub(in crate::web) fn in_tournament(bracket: &Bracket) -> Vec<Place> {
        let place = |(seed, rank): (&usize, usize)| {
            let entrant = &bracket.entrants[*seed];
            let name = text::entrant_name(entrant);
            Place {
                rank,
                player: entrant.player,
                name: if entrant.withdrawn { text::name_withdrawn(name) } else { name },
                points: text::points(entrant.points),
                small_print: text::tally_line(entrant.tally),
                replay: None,
            }
        };
        bracket.ranking.iter().zip(1..).map(place).collect()
    }

    fn medal(&self) -> Option<String> {
        (self.rank <= MEDALS).then(|| format!("medal{}", self.rank))
    }
}

pub(in crate::web) fn ranking(places: &[Place], me: Option<PlayerId>) -> Markup {
    html! {
        ol #ranking .rows.ranking {
            @for place in places {
                @let is_ours = Some(place.player) == me;
                @let name = if is_ours { text::name_you(&place.name) } else { place.name.clone() };
                li id=(format!("r{:.12}", place.player)) class=[place.medal()]
                    aria-current=[is_ours.then_some("true")] {
                    span .rank { (place.rank) }
                    div { (player_link(place.player, &name)) small { (place.small_print) } }
                    strong { (place.points) }
                    @if let Some(record) = place.replay {
                        a .button.quiet href={ "/replay/" (record) }
                            aria-label={ (text::replay()) " " (name) } { (icon(Icon::Play)) }
                    }
                }
            }
        }
    }
}

/// The first three, as a picture of what the rows say too.
pub(in crate::web) fn podium(places: &[Place]) -> Markup {
    html! {
        #podium .podium aria-hidden="true" {
            @for place in places.iter().take(MEDALS) {
                div class=[place.medal()] {
                    (avatar(place.player, &place.name))
                    span .name { (place.name) }
                    b { (place.rank) }
                }
            }
        }
    }
}
