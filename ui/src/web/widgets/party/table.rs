//! The top of a party's table, which is all of it that a room is shown.

use maud::{Markup, html};
use parlor_node::client::{PartyScene, tied_below, top_of};
use parlor_protocol::limits::PUBLIC_PLACES;
use parlor_protocol::replica::{PartyRow, PartyTable};

use super::choices::bar;
use crate::web::context::Context;
use crate::web::widgets::confetti::confetti;
use crate::web::widgets::people::{avatar, short_name};

const MEDALS: usize = 3;

fn medal(rank: usize) -> String {
    if rank <= MEDALS { format!("medal{rank}") } else { String::new() }
}

/// Each row slides in from the place that it had, which the styles know by its class.
fn rows(cx: &Context, rows: &[PartyRow], shows_moves: bool) -> Markup {
    html! {
        ol .top {
            @for (at, row) in rows.iter().enumerate() {
                @let from = if row.rank_before == row.rank { at } else { (row.rank_before - 1).min(PUBLIC_PLACES) };
                li class={ (medal(row.rank)) @if shows_moves { " at" (at) " from" (from) } }
                    aria-current=[(Some(row.player) == cx.view().me()).then_some("true")] {
                    span .rank { (row.rank) }
                    (short_name(cx.naming.names(), &cx.lang.tagged(Some(&row.name), row.bot)))
                    @if shows_moves && row.gained > 0 { small .good { "+" (row.gained) } }
                    strong { (row.points) }
                }
            }
        }
    }
}

fn rest_of(cx: &Context, table: &PartyTable) -> Markup {
    let (lang, tied) = (cx.lang, tied_below(table));
    let own_team = cx.view().me().and_then(|me| table.row(me)?.team);
    html! {
        @if top_of(table).is_empty() { p .empty { (lang.nobody_has_points()) } }
        @if tied > 0 { p #tied .empty { (lang.tied_with_last(tied)) } }
        @if !table.teams.is_empty() {
            ol #teams {
                @for team in &table.teams {
                    li class=(medal(team.rank)) aria-current=[(own_team == Some(team.team)).then_some("true")] {
                        span .rank { (team.rank) } span { (lang.team_name(team.team)) } strong { (team.points) }
                    }
                }
            }
        }
    }
}

/// After a round.
pub(in crate::web) fn top(cx: &Context, shown: &PartyScene) -> Markup {
    let Some(table) = shown.party.table() else { return Markup::default() };
    html! { section #top-five { h3 { (cx.lang.top_of_party()) } (rows(cx, top_of(table), true)) (rest_of(cx, table)) } }
}

/// The podium, and the public places beside it.
pub(in crate::web) fn final_table(cx: &Context, table: &PartyTable) -> Markup {
    let top = top_of(table);
    let (best, next) = top.split_at(top.len().min(MEDALS));
    html! {
        ol #podium .winners aria-label=(cx.lang.party_podium()) {
            @for (at, row) in best.iter().enumerate() {
                li class={ (medal(row.rank)) " at" (at) } {
                    (avatar(row.player, &row.name))
                    (short_name(cx.naming.names(), &cx.lang.tagged(Some(&row.name), row.bot)))
                    div { b { (row.rank) } strong { (row.points) } }
                }
            }
        }
        @if best.is_empty() || !next.is_empty() || !table.teams.is_empty() {
            section #runners-up { (rows(cx, next, false)) (rest_of(cx, table)) }
        }
        @if !best.is_empty() { (confetti()) }
    }
}

/// The best scores of a race that is on.
pub(in crate::web) fn racers(cx: &Context, shown: &PartyScene, at_most: usize) -> Markup {
    let racing = &shown.party.state.racing;
    let best = racing.first().map_or(0, |(_, _, score)| *score);
    html! {
        ol #racers {
            @for (at, (player, name, score)) in racing.iter().take(at_most).enumerate() {
                li id=(format!("r{player:.12}")) class={ "tile at" (at) } {
                    (bar(*score as usize, best as usize))
                    (short_name(cx.naming.names(), name))
                    b { (score) }
                }
            }
        }
    }
}
