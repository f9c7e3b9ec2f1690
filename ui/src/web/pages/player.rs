//! A player's page: totals, head to head, lessons, parties, points over time, and games to replay.

use maud::{Markup, html};
use parlor_node::app::lobby::Approach;
use parlor_node::app::player::{Action, Player, View};
use parlor_node::app::{Place, frame};
use parlor_node::classes::{PastParty, Progress};
use parlor_node::client::{Calendar, Career};
use parlor_protocol::PlayerId;
use parlor_protocol::replica::{Outcome, PastMatch};

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::paths::path;
use crate::web::taps::{Tap, doing};
use crate::web::widgets::chart::{points_chart, rating_chart};
use crate::web::widgets::choices::buttons;
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::people::{avatar, listed_link, short_name, status};
use crate::web::widgets::ranking::run_line;

const RIVALS: usize = 5;
/// Any others are folded away.
const LATEST_PARTIES: usize = 5;

pub(super) struct PlayerPage(pub(super) PlayerId);

/// Wins, draws and losses, a row for each name.
fn counts(lang: Lang, title: &str, rows: impl Iterator<Item = (Markup, [u32; 3])>) -> Markup {
    html! {
        table .tallies {
            thead {
                tr {
                    th scope="col" { h2 { (title) } }
                    @for name in [lang.column_wins(), lang.column_draws(), lang.column_losses()] {
                        th .hint scope="col" { (name) }
                    }
                }
            }
            tbody {
                @for (name, counts) in rows {
                    tr { th .name.person scope="row" { (name) } @for count in counts { td { (count) } } }
                }
            }
        }
    }
}

fn past_match(lang: Lang, past: &PastMatch, calendar: &Calendar) -> Markup {
    let view = view_of(past.game);
    html! {
        a href={ "/replay/" (past.record) } {
            (view.emblem())
            div {
                span .name.person { (lang.opponent_line(past)) }
                small { (lang.game_name(view.game())) " · " (date(lang, calendar, past.record.at())) }
            }
            strong .good[past.outcome == Outcome::Win] .bad[past.outcome == Outcome::Loss] {
                (lang.outcome_word(past.outcome))
            }
            (icon(Icon::Next))
        }
    }
}

fn profile(cx: &Context, view: &View, id: PlayerId, name: &str) -> Markup {
    let (lang, career) = (cx.lang, view.career);
    html! {
        section #profile .card.profile {
            (avatar(id, name))
            h1 { @if view.approach.is_none() { (lang.name_you(name)) } @else { (name) } }
            @if let Some(rank) = career.rank {
                p #standing {
                    span .tag { (lang.rank_and_points(rank, lang.points_count(lang.points(career.points())))) }
                    @if let Some(rating) = career.rating { " " span .tag { (lang.rating_is(rating)) } }
                }
            }
            @if let Some(approach) = view.approach {
                small #status {
                    (status(lang, cx.view().status_of(id)))
                    @if cx.view().lobby().get(&id).is_some_and(|it| it.bot) { " · " (lang.bot()) }
                    @if view.is_muted { " · " (lang.muted()) }
                }
                #actions .buttons {
                    @match approach {
                        Approach::Challenge => button #choose .primary data-do=(Tap::Choose(id).attribute()) { (lang.challenge()) },
                        Approach::Watch => a #watch .button href=(path(Place::Watch(id))) { (icon(Icon::Eye)) (lang.watch()) },
                        Approach::SeePage => {}
                    }
                    @if view.is_muted {
                        button #mute data-do=(doing(frame::Action::Unmute(id))) { (lang.unmute()) }
                    } @else {
                        button #mute data-do=(doing(frame::Action::Mute(id))) { (lang.mute()) }
                    }
                }
            }
        }
    }
}

fn head_to_head(cx: &Context, career: &Career, name: &str) -> Markup {
    let lang = cx.lang;
    let viewer = career.rivals.first().filter(|rival| Some(rival.player) == cx.view().me());
    html! {
        section #duel .card {
            h2 { (lang.against_you()) }
            @if let Some([wins, draws, losses]) = viewer.map(|rival| rival.counts) {
                .duel {
                    p { b { (wins) } (short_name(cx.naming.names(), name)) }
                    small { (lang.count_drawn(draws)) }
                    p { b { (losses) } (short_name(cx.naming.names(), cx.label())) }
                }
            } @else {
                p .empty { (lang.never_met()) }
            }
        }
    }
}

fn totals(cx: &Context, career: &Career) -> Markup {
    let lang = cx.lang;
    let by_game = career.totals.iter().map(|(game, tally)| {
        let name = game.map_or_else(|| lang.all_matches(), |game| lang.game_name(game));
        (html! { (name) }, [tally.wins, tally.draws, tally.losses])
    });
    let rivals = career.rivals.iter().take(RIVALS);
    let by_rival =
        rivals.map(|rival| (listed_link(cx.naming.names(), rival.player, &rival.name), rival.counts));
    html! {
        section #totals .card { (counts(lang, &lang.totals(), by_game)) }
        @if !career.rivals.is_empty() {
            section #rivals .card { (counts(lang, &lang.head_to_head(), by_rival)) }
        }
    }
}

fn lessons(lang: Lang, progress: &Progress) -> Markup {
    html! {
        section #lessons .card {
            header { h2 { (lang.students_lessons()) } strong { (lang.attendance_line(progress)) } }
            table .tallies.lessons {
                thead { tr { @for heading in lang.progress_headings() { th .hint scope="col" { (heading) } } } }
                tbody {
                    @for lesson in &progress.lessons {
                        @let [date, figures @ ..] = lang.progress_cells(lesson);
                        tr .missed[!lesson.is_present] {
                            th scope="row" { (date) }
                            @for figure in figures { td { (figure) } }
                        }
                    }
                }
            }
            @if let Some(line) = lang.outside_lessons_line(progress) { small { (line) } }
        }
    }
}

fn party_links(lang: Lang, parties: &[PastParty], calendar: &Calendar) -> Markup {
    html! {
        ul .rows.links {
            @for past in parties {
                li {
                    a href=(path(Place::PartyReport(past.id))) {
                        div {
                            span .name { (lang.party_name(past.plan.kind, past.title.as_deref())) }
                            small {
                                (date(lang, calendar, past.plan.at))
                                @for fact in lang.past_party_facts(past) { " · " (fact) }
                            }
                        }
                        (icon(Icon::Next))
                    }
                }
            }
        }
    }
}

fn parties(lang: Lang, parties: &[PastParty], calendar: &Calendar) -> Markup {
    let (latest, earlier) = parties.split_at(parties.len().min(LATEST_PARTIES));
    html! {
        section #past-parties .card {
            h2 { (lang.parties()) }
            (party_links(lang, latest, calendar))
            @if !earlier.is_empty() {
                details { summary { (lang.earlier_parties()) } (party_links(lang, earlier, calendar)) }
            }
        }
    }
}

fn games(lang: Lang, view: &View, calendar: &Calendar) -> Markup {
    let career @ Career { matches, runs, .. } = view.career;
    html! {
        @if career.points().halves > 0 {
            section #chart .card {
                header {
                    h2 { (lang.points_over_time()) }
                    strong { (lang.points_count(lang.points(career.points()))) }
                }
                (points_chart(lang, career, calendar))
            }
        }
        @if let Some(rating) = career.rating.filter(|_| !career.weeks.is_empty()) {
            section #weeks .card {
                header { h2 { (lang.rating_by_week()) } strong { (rating) } }
                (rating_chart(lang, career))
                small { (lang.about_ratings()) }
            }
        }
        section #recent .card {
            h2 { (lang.recent_games()) }
            @if matches.is_empty() { p .empty { (lang.no_matches_yet()) } }
            ul #matches .rows.links {
                @for past in matches.iter().rev().take(view.listed) {
                    li { (past_match(lang, past, calendar)) }
                }
            }
            @if view.has_more {
                button #more data-do=(doing(Action::More)) { (lang.show_more()) }
            }
        }
        @if !runs.is_empty() {
            section #runs .card {
                h2 { (lang.best_runs()) }
                ul .rows.links {
                    @for (record, run) in runs {
                        li {
                            a href={ "/replay/" (record) } {
                                div { span .name { (run.score) } small { (run_line(lang, run)) } }
                                (icon(Icon::Next))
                            }
                        }
                    }
                }
            }
        }
    }
}

impl Page for PlayerPage {
    fn place(&self) -> Place {
        Place::Player(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        let name = cx.view_of::<Player>(self).flatten().and_then(|view| view.career.name.clone());
        name.unwrap_or_else(|| cx.lang.column_player())
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(view) = cx.view_of::<Player>(self).flatten() else {
            return html! { p .loading { (lang.loading()) } };
        };
        let Some(name) = &view.career.name else {
            return html! {
                section #gone .card.narrow {
                    h1 .empty { (lang.no_such_player()) }
                    a .button href="/boards" { (lang.leaderboard()) }
                }
            };
        };
        let bots = view.career.bots;
        let among = [
            (Action::Bots(false), lang.among_people(), !bots),
            (Action::Bots(true), lang.among_bots(), bots),
        ];
        html! {
            .columns.career {
                .column {
                    (profile(cx, &view, self.0, name))
                    #among { (buttons(&lang.whose_results(), among)) }
                    @if view.approach.is_some() { (head_to_head(cx, view.career, name)) }
                    (totals(cx, view.career))
                }
                .column {
                    @if let Some(progress) = view.progress { (lessons(lang, progress)) }
                    @if !view.parties.is_empty() { (parties(lang, view.parties, &cx.calendar())) }
                    (games(lang, &view, &cx.calendar()))
                }
            }
        }
    }
}
