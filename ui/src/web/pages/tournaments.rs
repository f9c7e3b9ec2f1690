//! The list of tournaments, and opening a new one.

use maud::{Markup, html};
use parlor_node::client::Progress;
use parlor_protocol::engine::Command;
use parlor_protocol::games::Game;
use parlor_protocol::records::{Format, Plan};

use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::bracket::plan_name;
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};

#[derive(Default)]
pub(super) struct Tournaments {
    started: Vec<(Plan, Progress)>,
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

fn row(cx: &Context, plan: &Plan, state: Markup) -> Markup {
    html! {
        li id=(format!("t{:.12}", plan.id())) {
            a href={ "/tournaments/" (plan.id()) } {
                (view_of(plan.setup.game()).emblem())
                div { span .name { (plan_name(plan)) } (state) small { (date(&cx.calendar(), plan.at)) } }
                (icon(Icon::Next))
            }
        }
    }
}

impl Tournaments {
    fn list(&self, cx: &Context) -> Markup {
        let openings = cx.view().openings();
        html! {
            section .card {
                h1 { (text::tournaments()) }
                @if openings.is_empty() && self.started.is_empty() { p .empty { (text::open_the_first()) } }
                ul #tournaments .rows.links {
                    @for opening in openings {
                        @let state = text::open_to_join(opening.entrants.len());
                        (row(cx, &opening.plan, html! { span .status.online { (state) } }))
                    }
                    @for (plan, progress) in &self.started {
                        @let class = (*progress == Progress::UnderWay).then_some("status playing");
                        (row(cx, plan, html! { span class=[class] { (text::progress_line(progress)) } }))
                    }
                }
            }
        }
    }

    fn form(&self, cx: &Context) -> Markup {
        let chosen = self.game.unwrap_or(cx.last_setup.game());
        html! {
            form #new .card.plan data-do={ "open " (chosen.name()) } {
                h2 { (text::new_tournament()) }
                .segments role="group" aria-label=(text::game()) {
                    @for game in Game::ALL {
                        button type="button" data-do={ "game " (game.name()) }
                            aria-pressed=(*game == chosen) {
                            (view_of(*game).name())
                        }
                    }
                }
                (view_of(chosen).options(cx.last_setup))
                #format .options {
                    label {
                        (text::format())
                        select name="format" {
                            @for format in Format::ALL {
                                option value=(format.name()) { (text::format_name(*format)) }
                            }
                        }
                    }
                }
                label #plays .tick { input type="checkbox" name="plays" checked; (text::you_play_too()) }
                button #open .primary { (text::open_tournament()) }
            }
        }
    }

    fn open(&mut self, cx: &mut Context, game: Game, act: &Act) {
        let Some(&format) = Format::ALL.iter().find(|it| it.name() == act.field("format")) else { return };
        let organiser = if act.field("plays").is_empty() { Organiser::LooksOn } else { Organiser::Plays };
        self.opening_as = cx.view().organised_opening().is_none().then_some(organiser);
        cx.send(Command::OpenTournament(view_of(game).setup(act), format));
    }
}

impl Page for Tournaments {
    fn title(&self, _: &Context) -> String {
        text::tournaments()
    }

    fn draw(&self, cx: &Context) -> Markup {
        html! {
            .columns {
                (self.list(cx))
                .column {
                    @if let Some(ours) = cx.view().organised_opening() {
                        section #ours .card {
                            p { (text::already_organising()) }
                            a .button href={ "/tournaments/" (ours.id) } { (plan_name(&ours.plan)) }
                        }
                    } @else {
                        (self.form(cx))
                    }
                    details #about .card {
                        summary { (text::how_tournaments_work()) }
                        @for paragraph in text::about_tournaments().split("\n\n") { p { (paragraph) } }
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        match (act.verb(), Game::named(act.word(1))) {
            ("game", Some(game)) => self.game = Some(game),
            // The second tap of a double tap would only be refused.
            ("open", Some(game)) if self.opening_as.is_none() => self.open(cx, game, act),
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
            self.started = cx.query(Progress::of_latest).unwrap_or_default();
        }
    }
}
