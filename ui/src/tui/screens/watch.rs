//! Watching two others play.

use parlor_node::app::Place;
use parlor_node::app::watch::{View, Watch};
use parlor_protocol::PlayerId;
use ratatui::layout::Rect;

use crate::text;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, centred, rows};
use crate::tui::games::view_of;
use crate::tui::widgets::clock::seconds_left;

pub(crate) struct WatchScreen(pub(crate) PlayerId);

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Watch>()?
}

/// The projector shows a match in the same way.
pub(super) fn draw_match(canvas: &mut Canvas, area: Rect, view: View) {
    let (lang, theme, game) = (canvas.lang, canvas.theme, view.game);
    let names = lang.watched_names(game);
    let names = names.each_ref().map(String::as_str);
    let words =
        view_of(game.setup.game()).draw_for_onlooker(canvas, area, &game.position, names, view.to_move);
    if let Some((result, why)) = lang.watched_result(game) {
        let rest = canvas.paragraph(words, &result, theme.strong(theme.accent), Align::Centre);
        canvas.paragraph(rest, &why.unwrap_or_default(), theme.plain(), Align::Centre);
        return;
    }
    if let Some((away, left)) = view.waits {
        let line = format!("{} {}", lang.watched_wait(game, away), text::clock(seconds_left(canvas, left)));
        canvas.paragraph(words, &line, theme.strong(theme.bad), Align::Centre);
        return;
    }
    let (line, style) = match view.to_move {
        _ if game.over => (lang.match_has_ended(), theme.strong(theme.text)),
        None => (lang.rounds_show_later(), theme.faint()),
        Some(_) => (format!("● {}", lang.live()), theme.plain().fg(theme.good)),
    };
    let rest = rows(canvas.paragraph(words, &line, style, Align::Centre), 1).1;
    if let Some(((left, allowed), mover)) = view.clock.zip(view.to_move) {
        let line = format!("{} {}", text::letter(mover), text::clock(seconds_left(canvas, left)));
        canvas.line(rest, 0, &line, theme.strong(theme.accent), Align::Centre);
        canvas.bar(rows(rest, 1).1, left.div_duration_f32(allowed), theme.accent);
    }
}

impl Screen for WatchScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Watch(self.0))
    }

    fn title(&self, cx: &Context) -> String {
        match view(cx) {
            Some(view) => format!("{} · {}", cx.lang.watching(), cx.lang.setup_name(view.game.setup)),
            None => cx.lang.watching(),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        vec![bind(Act::Back, cx.lang.back())]
    }

    fn help(&self, cx: &Context) -> String {
        view(cx).map(|view| cx.lang.rules_of(view.game.setup.game())).unwrap_or_default()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        match view(cx) {
            Some(view) => draw_match(canvas, area, view),
            None => {
                let middle = centred(area, area.width, 1);
                canvas.line(middle, 0, &cx.lang.one_moment(), canvas.theme.faint(), Align::Centre);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if act == Act::Back {
            cx.close();
        }
    }
}
