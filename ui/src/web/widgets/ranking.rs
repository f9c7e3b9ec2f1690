//! Players in order: the rows of a leaderboard or a tournament's table, and a podium.

use maud::{Markup, html};
use parlor_node::client::{BoardRow, ShortNames};
use parlor_protocol::PlayerId;
use parlor_protocol::records::{RecordId, Score};
use parlor_protocol::replica::{Bracket, PartyRow, RatedRow, SortBy};

use super::icons::{Icon, icon};
use super::people::{avatar, listed_link, short_name};
use crate::text::{self, Lang};

const MEDALS: usize = 3;

pub(in crate::web) struct Rank {
    /// From 1.
    rank: usize,
    /// From 1, for the first three of those who have played.
    medal: Option<usize>,
    player: PlayerId,
    name: String,
    points: String,
    small_print: String,
    replay: Option<RecordId>,
}

/// A run's size and length, and whether it had help.
pub(in crate::web) fn run_line(lang: Lang, run: &Score) -> String {
    let line = format!("{} · {}", text::side_by_side(run.size), lang.count_moves(run.steps));
    if run.assisted { format!("{line} · {}", lang.assisted()) } else { line }
}

/// A class has a row for every seat, even one that has never played.
fn has_played(row: &BoardRow) -> bool {
    match row {
        BoardRow::Match(rated) => rated.row.tally.wins + rated.row.tally.draws + rated.row.tally.losses > 0,
        BoardRow::Run(_) => true,
        BoardRow::Party(row) => row.points > 0,
    }
}

fn rank_of(row: &BoardRow) -> usize {
    match row {
        BoardRow::Match(rated) => rated.row.rank,
        BoardRow::Run(row) => row.rank,
        BoardRow::Party(row) => row.rank,
    }
}

fn best_three(rows: &[BoardRow]) -> impl Iterator<Item = &BoardRow> {
    rows.iter().filter(|row| has_played(row)).take(MEDALS)
}

impl Rank {
    /// The places of a board's podium.
    pub(in crate::web) fn best_on_board(lang: Lang, rows: &[BoardRow], order: SortBy) -> Vec<Rank> {
        best_three(rows).map(|row| Rank::on_board(lang, rows, row, order)).collect()
    }

    /// That of one of a board's rows.
    pub(in crate::web) fn on_board(lang: Lang, rows: &[BoardRow], row: &BoardRow, order: SortBy) -> Rank {
        let ahead = best_three(rows).filter(|other| rank_of(other) < rank_of(row)).count();
        let medal = (has_played(row) && ahead < MEDALS).then_some(ahead + 1);
        let (points, small_print, replay) = match row {
            BoardRow::Match(RatedRow { row, rating, .. }) => {
                let (points, other) = match order {
                    SortBy::Rating => (rating.to_string(), lang.points_count(lang.points(row.points))),
                    _ => (lang.points(row.points), rating.to_string()),
                };
                (points, format!("{other} · {}", lang.tally_line(row.tally)), None)
            }
            BoardRow::Run(row) => (row.run.score.to_string(), run_line(lang, &row.run), Some(row.record)),
            BoardRow::Party(row) => {
                (row.points.to_string(), lang.party_record(row.wins, row.podiums, row.played), None)
            }
        };
        Rank {
            rank: rank_of(row),
            medal,
            player: row.player(),
            name: row.name().to_owned(),
            points,
            small_print,
            replay,
        }
    }

    /// A tournament's entrants, from first to last.
    pub(in crate::web) fn in_tournament(lang: Lang, bracket: &Bracket) -> Vec<Rank> {
        let podium = bracket.podium();
        let place = |(seed, rank): (&usize, usize)| {
            let entrant = &bracket.entrants[*seed];
            let name = lang.entrant_name(entrant);
            Rank {
                rank,
                medal: podium.iter().position(|it| it.player == entrant.player).map(|at| at + 1),
                player: entrant.player,
                name: if entrant.withdrawn { lang.name_withdrawn(name) } else { name },
                points: lang.points(entrant.points),
                small_print: lang.tally_line(entrant.tally),
                replay: None,
            }
        };
        bracket.ranking.iter().zip(1..).map(place).collect()
    }

    /// One of a party's rows, which had so many rounds with a right answer.
    pub(in crate::web) fn in_party(lang: Lang, row: &PartyRow, asked: usize) -> Rank {
        Rank {
            rank: row.rank,
            medal: (row.is_public() && row.rank <= MEDALS).then_some(row.rank),
            player: row.player,
            name: row.name.clone(),
            points: row.points.to_string(),
            small_print: lang.party_row_line(row, asked),
            replay: None,
        }
    }

    fn medal(&self) -> Option<String> {
        self.medal.map(|medal| format!("medal{medal}"))
    }
}

pub(in crate::web) fn ranking(
    lang: Lang,
    names: &ShortNames,
    places: &[Rank],
    me: Option<PlayerId>,
) -> Markup {
    html! {
        ol #ranking .rows.ranking {
            @for place in places {
                @let is_ours = Some(place.player) == me;
                @let name = if is_ours { lang.name_you(&place.name) } else { place.name.clone() };
                li id=(format!("r{:.12}", place.player)) class=[place.medal()]
                    aria-current=[is_ours.then_some("true")] {
                    span .rank { (place.rank) }
                    div { (listed_link(names, place.player, &name)) small { (place.small_print) } }
                    strong { (place.points) }
                    @if let Some(record) = place.replay {
                        a .button.quiet href={ "/replay/" (record) }
                            aria-label={ (lang.replay()) " " (name) } { (icon(Icon::Play)) }
                    }
                }
            }
        }
    }
}

/// Those with a medal, as a picture of what the rows say too.
pub(in crate::web) fn podium(names: &ShortNames, places: &[Rank]) -> Markup {
    html! {
        #podium .podium aria-hidden="true" {
            @for place in places.iter().filter(|place| place.medal.is_some()).take(MEDALS) {
                div class=[place.medal()] {
                    (avatar(place.player, &place.name))
                    (short_name(names, &place.name))
                    b { (place.medal.unwrap_or_default()) }
                }
            }
        }
    }
}
