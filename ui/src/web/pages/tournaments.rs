//! The list of tournaments, and opening a new one.

use std::time::Duration;

use maud::{Markup, html};
use parlor_node::client::{Listed, Progress};
use parlor_protocol::engine::{Command, TournamentOptions};
use parlor_protocol::games::Game;
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::records::{Format, Plan};

use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};

#[derive(Default)]
pub(super) struct Tournaments {
    started: Vec<Listed>,
    read: LastRead,
    /// The game that the form is turned to, if not that of the last challenge.
    game: Option<Game>,
    /// From when the form is sent until the tournament shows up.
    opening_as: Option<Organiser>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Organiser {
    Plays,
    LooksOn,
}

fn row(cx: &Context, plan: &Plan, name: &Option<String>, state: Markup) -> Markup {
    html! {
        li id=(format!("t{:.12}", plan.id())) {
            a href={ "/tournaments/" (plan.id()) } {
                (view_of(plan.setup.game()).emblem())
                div { span .name { (cx.lang.event_name(plan, name)) } (state) small { (date(cx.lang, &cx.calendar(), plan.at)) } }
                (icon(Icon::Next))
            }
        }
    }
}

impl Tournaments {
    fn list(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let openings = cx.view().openings();
        html! {
            section .card {
                h1 { (lang.tournaments()) }
                @if openings.is_empty() && self.started.is_empty() { p .empty { (lang.open_the_first()) } }
                ul #tournaments .rows.links {
                    @for opening in openings {
                        @let state = lang.open_to_join(opening.entrants.len());
                        (row(cx, &opening.plan, &opening.name, html! { span .status.online { (state) } }))
                    }
                    @for listed in &self.started {
                        @let progress = listed.progress(cx.view());
                        @let class = (*progress == Progress::UnderWay).then_some("status playing");
                        (row(cx, &listed.plan, &listed.name, html! { span class=[class] { (lang.progress_line(progress)) } }))
                    }
                }
            }
        }
    }

    fn form(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let chosen = self.game.unwrap_or(cx.last_setup.game());
        html! {
            form #new .card.plan data-do={ "open " (chosen.name()) } {
                h2 { (lang.new_tournament()) }
                .segments role="group" aria-label=(lang.game()) {
                    @for game in Game::ALL {
                        button type="button" data-do={ "game " (game.name()) }
                            aria-pressed=(*game == chosen) {
                            (lang.game_name(*game))
                        }
                    }
                }
                (view_of(chosen).options(lang, cx.last_setup))
                #format .options {
                    label {
                        (lang.format())
                        select name="format" {
                            @for format in Format::ALL {
                                option value=(format.name()) { (lang.format_name(*format)) }
                            }
                        }
                    }
                    label #length {
                        (lang.length())
                        select name="minutes" {
                            @for minutes in text::ARENA_MINUTES { option value=(minutes) { (lang.minutes(minutes)) } }
                        }
                    }
                }
                #title .options {
                    label {
                        (lang.title())
                        input type="text" name="title" maxlength=(MAX_TITLE_CHARS) autocomplete="off";
                    }
                }
                label #plays .tick { input type="checkbox" name="plays" checked; (lang.you_play_too()) }
                button #open .primary { (lang.open_tournament()) }
            }
        }
    }

    fn open(&mut self, cx: &mut Context, game: Game, act: &Act) {
        let Some(&format) = Format::ALL.iter().find(|it| it.name() == act.field("format")) else { return };
        let organiser = if act.field("plays").is_empty() { Organiser::LooksOn } else { Organiser::Plays };
        let minutes =
            text::ARENA_MINUTES.into_iter().find(|minutes| act.field("minutes").parse() == Ok(*minutes));
        let title = String::from_iter(act.field("title").chars().take(MAX_TITLE_CHARS));
        let options =
            TournamentOptions::new(&title, minutes.map(|minutes| Duration::from_secs(60 * minutes)));
        self.opening_as = cx.view().organised_opening().is_none().then_some(organiser);
        cx.send(Command::OpenTournament(view_of(game).setup(act), format, options));
    }
}

impl Page for Tournaments {
    fn title(&self, cx: &Context) -> String {
        cx.lang.tournaments()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        html! {
            .columns {
                (self.list(cx))
                .column {
                    @if let Some(ours) = cx.view().organised_opening() {
                        section #ours .card {
                            p { (lang.already_organising()) }
                            a .button href={ "/tournaments/" (ours.id) } { (lang.event_name(&ours.plan, &ours.name)) }
                        }
                    } @else {
                        (self.form(cx))
                    }
                    details #about .card {
                        summary { (lang.how_tournaments_work()) }
                        @for paragraph in lang.about_tournaments().split("\n\n") { p { (paragraph) } }
                        p { (lang.about_arenas()) }
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        match (act.verb(), Game::named(act.word(1))) {
            ("game", Some(game)) => self.game = Some(game),
            // The second tap of a double tap would only be refused.
            ("open", Some(game)) => self.open(cx, game, act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(id) = cx.view().organised_opening().map(|opening| opening.id)
            && let Some(organiser) = self.opening_as.take()
        {
            if organiser == Organiser::Plays {
                cx.send(Command::EnterTournament(id));
            }
            return cx.go(format!("/tournaments/{id}"));
        }
        if self.read.renew(cx) {
            let running = Vec::from_iter(cx.view().arenas().iter().map(|arena| arena.id));
            self.started = cx.query(move |replica| Listed::latest(replica, &running)).unwrap_or_default();
        }
    }
}
