//! The menu of games to play alone.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::alone::Alone;
use parlor_protocol::games::Game;

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::widgets::tiles;

pub(in crate::web::pages) struct MenuPage;

fn entry(path: &str, emblem: Markup, name: String, pitch: String, record: Option<String>) -> Markup {
    html! {
        a class={ "card for-" (path) } href={ "/alone/" (path) } {
            (emblem)
            div {
                h2 { (name) }
                p { (pitch) }
                @if let Some(record) = record { span .tag { (record) } }
            }
        }
    }
}

fn game_entry(lang: Lang, game: Game, record: Option<String>) -> Markup {
    entry(game.name(), view_of(game).emblem(), lang.game_name(game), lang.pitch(game), record)
}

impl Page for MenuPage {
    fn place(&self) -> Place {
        Place::Alone
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.play_alone()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(view) = cx.view_of::<Alone>(self) else { return Markup::default() };
        let span = (view.best_span > 0).then(|| lang.span_best(view.best_span));
        let progress = view
            .twenty48
            .and_then(|it| if it.has_game { Some(lang.go_on()) } else { Some(lang.span_best(it.best?)) });
        html! {
            .pastimes {
                header { h1 { (lang.play_alone()) } p .hint { (lang.about_alone()) } }
                @for (game, wins) in view.boards {
                    @if !cx.bars(Place::Offline(game)) { (game_entry(lang, game, (wins > 0).then(|| lang.wins_so_far(wins)))) }
                }
                @if !cx.bars(Place::Practice) { (game_entry(lang, Game::Memory, span)) }
                @if !cx.bars(Place::Twenty48) { (entry("2048", tiles::emblem(), "2048".into(), lang.pitch_2048(), progress)) }
            }
        }
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
