//! A game of 2048.

use std::time::Duration;

use parlor_node::app::Place;
use parlor_node::app::twenty48::{Action, Motion, Phase, Sliding, View};
use parlor_protocol::games::twenty48::{Direction, Size};
use ratatui::layout::Rect;

use super::form::{Form, now};
use crate::text::{self, Lang, clock};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, blend, centred, rows};
use crate::tui::widgets::tiles::{self, MOTION};

const GAIN_SHOWS: Duration = Duration::from_millis(600);

pub(crate) fn new_form(lang: Lang) -> Form {
    let form = Form::new(lang.new_2048(), lang.start(), |form, _| {
        let wanted = Size::all().nth(form.chosen(0));
        now(move |cx| cx.open(Twenty48Screen { wanted, is_still: true }))
    });
    form.choice(lang.column_size(), Size::all().map(text::side_by_side), 0).note(lang.rules_2048())
}

fn direction_name(lang: Lang, direction: Direction) -> String {
    let arrow = match direction {
        Direction::Left => '←',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Down => '↓',
    };
    format!("{arrow} {}", lang.direction_word(direction))
}

#[derive(Default)]
pub(crate) struct Twenty48Screen {
    /// The size of the new game that it was opened for, until that has been asked for.
    wanted: Option<Size>,
    /// Whether a key has cut the last move's animation short.
    is_still: bool,
}

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Sliding>()?
}

/// What Enter does, and its name, while the board takes no move.
fn way_on(lang: Lang, view: &View) -> Option<(Action, String)> {
    match view.phase {
        Phase::Playing => None,
        Phase::Stuck => Some((Action::Keep, lang.keep_result())),
        Phase::Goal(_) => Some((Action::Resume, lang.go_on())),
        Phase::Kept(_) => Some((Action::New(view.game.grid().size()), lang.play_again())),
    }
}

fn draw_curtain(canvas: &mut Canvas, area: Rect, view: &View) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let Some(((headline, line), (_, label))) = lang.curtain(view).zip(way_on(lang, view)) else { return };
    let inner = canvas.panel(centred(area, 44, 8), "", Focus::On);
    canvas.line(inner, 0, &headline, theme.strong(theme.accent), Align::Centre);
    canvas.paragraph(rows(inner, 2).1, &line, theme.plain(), Align::Centre);
    let at = (centred(inner, Canvas::button_width("Enter", &label), 1).x, inner.bottom() - 1);
    canvas.button(at.into(), "Enter", &label, Focus::On, Act::Enter);
}

impl Screen for Twenty48Screen {
    fn place(&self) -> Option<Place> {
        Some(Place::Twenty48)
    }

    fn title(&self, cx: &Context) -> String {
        let Some(View { game, .. }) = view(cx) else { return "2048".into() };
        let assisted = if game.is_assisted() { format!(" · {}", cx.lang.assisted()) } else { String::new() };
        format!("2048 · {}{assisted}", text::side_by_side(game.grid().size()))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, view(cx)) else { return Vec::new() };
        let first =
            way_on(lang, &view).map_or(bind(Act::Up, lang.slide()), |(_, label)| bind(Act::Enter, label));
        let offered = |action, binding| Binding { quiet: !view.offers.contains(&action), ..binding };
        let is_kept = matches!(view.phase, Phase::Kept(_));
        vec![
            first,
            offered(Action::Undo, key('u', lang.undo())),
            offered(Action::Redo, key('r', lang.redo())),
            offered(Action::Hint, key('i', lang.hint())),
            offered(Action::Keep, key('e', lang.end())),
            Binding { quiet: !is_kept, ..key('b', lang.top_20()) },
            key('x', lang.later()),
            Binding { quiet: view.phase != Phase::Stuck, ..key('d', lang.discard()) },
            key('s', lang.save()).quiet(),
        ]
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.rules_2048(), cx.lang.about_assisted())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let Some(view @ View { game, .. }) = &view(cx) else { return };
        let motion = view
            .motion
            .filter(|_| !self.is_still)
            .and_then(|motion| Some((motion, cx.progress(motion.at, MOTION)?)));
        let beside = tiles::draw(canvas, area, game.grid(), motion);
        let figures = [
            (lang.column_score(), game.score().to_string()),
            (lang.best(), view.best.to_string()),
            (lang.column_steps(), game.steps().to_string()),
            (lang.time(), clock(game.elapsed().as_secs())),
            (lang.undo(), game.undoable().to_string()),
            (lang.redo(), game.redoable().to_string()),
        ];
        let below = tiles::figures(canvas, beside, &figures);
        canvas.redraw_after(Duration::from_millis(1000 - u64::from(game.elapsed().subsec_millis())));
        if let Some(direction) = view.hint {
            canvas.line(below, 0, &lang.hint(), theme.faint(), Align::Centre);
            canvas.line(
                below,
                1,
                &direction_name(lang, direction),
                theme.strong(theme.accent),
                Align::Centre,
            );
        } else if let Some(&Motion { gain: gained @ 1.., at, .. }) = view.motion
            && let Some(progress) = cx.progress(at, GAIN_SHOWS)
        {
            let style = theme.strong(blend(theme.good, theme.back, progress * progress));
            canvas.line(below, u16::from(progress < 0.3), &format!("+{gained}"), style, Align::Centre);
            canvas.animate();
        }
        tiles::arrows(canvas, rows(below, 3).1);
        draw_curtain(canvas, Rect { width: beside.x.saturating_sub(area.x), ..area }, view);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let (lang, Some(view)) = (cx.lang, view(cx)) else { return cx.close() };
        let slide = tiles::direction(act);
        self.is_still = slide.is_none();
        let action = match act {
            Act::Key('u') if !view.offers.contains(&Action::Undo) => return cx.say(lang.nothing_to_undo()),
            Act::Key('r') if !view.offers.contains(&Action::Redo) => return cx.say(lang.nothing_to_redo()),
            Act::Key('u') => Action::Undo,
            Act::Key('r') => Action::Redo,
            Act::Key('i') => Action::Hint,
            Act::Key('s') => Action::Save,
            Act::Key('e') => Action::Keep,
            Act::Key('d') => Action::Discard,
            Act::Key('b') => return cx.go(Place::BoardOf2048),
            Act::Key('x') | Act::Back => return cx.close(),
            _ => match (slide, way_on(lang, &view)) {
                (Some(direction), _) => Action::Slide(direction),
                (_, Some((action, _))) if act == Act::Enter && cx.arrival.deliberate => action,
                _ => return,
            },
        };
        cx.note = None;
        cx.act(action);
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if let Some(size) = self.wanted.take_if(|_| layer == Layer::Top) {
            cx.act(Action::New(size));
        }
    }
}
