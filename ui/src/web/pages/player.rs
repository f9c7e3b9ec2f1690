//! A player's page: totals, head to head, points over time, and games to replay.

use maud::{Markup, html};
use parlor_node::calendar::Calendar;
use parlor_node::client::Career;
use parlor_protocol::PlayerId;
use parlor_protocol::replica::{Outcome, PastMatch};

use crate::text::Lang;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::chart::{points_chart, rating_chart};
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::people::{avatar, player_link, status};
use crate::web::widgets::ranking::run_line;

const MATCHES_AT_A_TIME: usize = 10;
const MATCHES_AT_MOST: usize = 200;
const RIVALS: usize = 5;

pub(super) struct PlayerPage {
    player: PlayerId,
    /// Whether it shows the matches with a bot in them. `None` goes by what the player is.
    bots: Option<bool>,
    career: Career,
    /// How many of the latest matches to list.
    listed: usize,
    read: LastRead,
}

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
                    tr { th .name scope="row" { (name) } @for count in counts { td { (count) } } }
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
                span .name { (lang.opponent_line(past)) }
                small { (lang.game_name(view.game())) " · " (date(lang, calendar, past.record.at())) }
            }
            strong .good[past.outcome == Outcome::Win] .bad[past.outcome == Outcome::Loss] {
                (lang.outcome_word(past.outcome))
            }
            (icon(Icon::Next))
        }
    }
}

impl PlayerPage {
    pub(super) fn new(player: PlayerId) -> PlayerPage {
        let (career, read) = Default::default();
        PlayerPage { player, bots: None, career, listed: MATCHES_AT_A_TIME, read }
    }

    fn is_ours(&self, cx: &Context) -> bool {
        cx.view().me() == Some(self.player)
    }

    fn profile(&self, cx: &Context, name: &str) -> Markup {
        let lang = cx.lang;
        let (id, career) = (self.player, &self.career);
        html! {
            section #profile .card.profile {
                (avatar(id, name))
                h1 { @if self.is_ours(cx) { (lang.name_you(name)) } @else { (name) } }
                @if let Some(rank) = career.rank {
                    p #standing {
                        span .tag { (lang.rank_and_points(rank, lang.points_count(lang.points(career.points())))) }
                        @if let Some(rating) = career.rating { " " span .tag { (lang.rating_is(rating)) } }
                    }
                }
                @if !self.is_ours(cx) {
                    small #status {
                        (status(lang, cx.view().status_of(id)))
                        @if cx.view().lobby().get(&id).is_some_and(|it| it.bot) { " · " (lang.bot()) }
                        @if cx.is_muted(id) { " · " (lang.muted()) }
                    }
                    #actions .buttons {
                        @if cx.view().can_challenge(id) {
                            button #choose .primary data-do={ "choose " (id) } { (lang.challenge()) }
                        } @else if cx.view().can_watch(id) {
                            button #watch data-do={ "go /watch/" (id) } { (icon(Icon::Eye)) (lang.watch()) }
                        }
                        @if cx.is_muted(id) {
                            button #mute data-do={ "unmute " (id) } { (lang.unmute()) }
                        } @else {
                            button #mute data-do={ "mute " (id) } { (lang.mute()) }
                        }
                    }
                }
            }
        }
    }

    fn head_to_head(&self, cx: &Context, name: &str) -> Markup {
        let lang = cx.lang;
        let viewer = self.career.rivals.first().filter(|rival| Some(rival.player) == cx.view().me());
        html! {
            section #duel .card {
                h2 { (lang.against_you()) }
                @if let Some([wins, draws, losses]) = viewer.map(|rival| rival.counts) {
                    .duel {
                        p { b { (wins) } span .name { (name) } }
                        small { (lang.count_drawn(draws)) }
                        p { b { (losses) } span .name { (cx.label()) } }
                    }
                } @else {
                    p .empty { (lang.never_met()) }
                }
            }
        }
    }

    fn totals(&self, lang: Lang) -> Markup {
        let by_game = self.career.totals.iter().map(|(game, tally)| {
            let name = game.map_or_else(|| lang.all_matches(), |game| lang.game_name(game));
            (html! { (name) }, [tally.wins, tally.draws, tally.losses])
        });
        let rivals = self.career.rivals.iter().take(RIVALS);
        let by_rival = rivals.map(|rival| (player_link(rival.player, &rival.name), rival.counts));
        html! {
            section #totals .card { (counts(lang, &lang.totals(), by_game)) }
            @if !self.career.rivals.is_empty() {
                section #rivals .card { (counts(lang, &lang.head_to_head(), by_rival)) }
            }
        }
    }

    fn games(&self, lang: Lang, calendar: &Calendar) -> Markup {
        let Career { matches, runs, .. } = &self.career;
        html! {
            @if self.career.points().halves > 0 {
                section #chart .card {
                    header {
                        h2 { (lang.points_over_time()) }
                        strong { (lang.points_count(lang.points(self.career.points()))) }
                    }
                    (points_chart(lang, &self.career, calendar))
                }
            }
            @if let Some(rating) = self.career.rating.filter(|_| !self.career.weeks.is_empty()) {
                section #weeks .card {
                    header { h2 { (lang.rating_by_week()) } strong { (rating) } }
                    (rating_chart(lang, &self.career))
                    small { (lang.about_ratings()) }
                }
            }
            section #recent .card {
                h2 { (lang.recent_games()) }
                @if matches.is_empty() { p .empty { (lang.no_matches_yet()) } }
                ul #matches .rows.links {
                    @for past in matches.iter().rev().take(self.listed) {
                        li { (past_match(lang, past, calendar)) }
                    }
                }
                @if self.listed < matches.len().min(MATCHES_AT_MOST) {
                    button #more data-do="more" { (lang.show_more()) }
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
}

impl Page for PlayerPage {
    fn title(&self, cx: &Context) -> String {
        self.career.name.clone().unwrap_or_else(|| cx.lang.column_player())
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(name) = &self.career.name else {
            return html! {
                section #gone .card.narrow {
                    h1 .empty { (lang.no_such_player()) }
                    a .button href="/boards" { (lang.leaderboard()) }
                }
            };
        };
        let bots = self.career.bots;
        html! {
            .columns.career {
                .column {
                    (self.profile(cx, name))
                    #among .segments role="group" aria-label=(lang.whose_results()) {
                        button data-do="bots false" aria-pressed=(!bots) { (lang.among_people()) }
                        button data-do="bots true" aria-pressed=(bots) { (lang.among_bots()) }
                    }
                    @if !self.is_ours(cx) { (self.head_to_head(cx, name)) }
                    (self.totals(lang))
                }
                .column { (self.games(lang, &cx.calendar())) }
            }
        }
    }

    fn act(&mut self, _: &mut Context, act: &Act) {
        match (act.verb(), act.object()) {
            ("bots", Some(bots)) if Some(bots) != self.bots => {
                *self = PlayerPage { bots: Some(bots), ..PlayerPage::new(self.player) };
            }
            ("more", _) => self.listed = MATCHES_AT_MOST.min(self.listed + MATCHES_AT_A_TIME),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.read.renew(cx) {
            let read = Career::read(&cx.door.node, &cx.calendar(), self.player, cx.view().me(), self.bots);
            self.career = read.unwrap_or_default();
        }
    }
}
