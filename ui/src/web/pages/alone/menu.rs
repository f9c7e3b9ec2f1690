//! The menu of games to play alone.

use maud::{Markup, html};
use parlor_node::Session;
use parlor_node::solo::OfflineMode;
use parlor_protocol::games::Game;
use parlor_protocol::games::memory::Alphabet;

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::widgets::tiles;

pub(in crate::web::pages) struct Menu;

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

fn game_entry(lang: Lang, game: Game, pitch: String, record: Option<String>) -> Markup {
    entry(game.name(), view_of(game).emblem(), lang.game_name(game), pitch, record)
}

/// Against the computer, at every level.
fn wins(lang: Lang, session: &Session, game: Game) -> Option<String> {
    let tally = |&level| session.tally(OfflineMode { game, computer: Some(level) });
    let wins: u64 = OfflineMode::levels(game).iter().map(tally).map(|tally| u64::from(tally.wins)).sum();
    (wins > 0).then(|| lang.wins_so_far(wins))
}

fn best_span(lang: Lang, session: &Session) -> Option<String> {
    let span = Alphabet::ALL.iter().map(|alphabet| session.best_span(*alphabet)).max()?;
    (span > 0).then(|| lang.span_best(span))
}

fn state_of_2048(lang: Lang, session: &Session) -> Option<String> {
    if session.has_saved_game() {
        return Some(lang.go_on());
    }
    session.achievements().first().map(|best| lang.span_best(best.score))
}

impl Page for Menu {
    fn title(&self, cx: &Context) -> String {
        cx.lang.play_alone()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(session) = &cx.session else { return Markup::default() };
        html! {
            .pastimes {
                header { h1 { (lang.play_alone()) } p .hint { (lang.about_alone()) } }
                (game_entry(lang, Game::TicTacToe, lang.pitch_tictactoe(), wins(lang, session, Game::TicTacToe)))
                (game_entry(lang, Game::Caro, lang.pitch_caro(), wins(lang, session, Game::Caro)))
                (game_entry(lang, Game::Memory, lang.pitch_memory(), best_span(lang, session)))
                (entry("2048", tiles::emblem(), "2048".into(), lang.pitch_2048(), state_of_2048(lang, session)))
            }
        }
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
