//! The list of tournaments, and opening a new one.

use parlor_protocol::engine::Command;
use parlor_protocol::records::{Format, Plan};
use ratatui::layout::Rect;

use super::challenge::{chosen_setup, with_setup};
use super::form::{Form, now};
use super::tournament::TournamentScreen;
use crate::app::{Act, Binding, Context, Screen, bind, key};
use crate::draw::{Align, Canvas, centred, rows};
use crate::text;
use crate::widgets::game_name;
use crate::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 3] = [(16, Align::Left), (26, Align::Left), (0, Align::Left)];
/// The newest so many are listed.
const LISTED: usize = 50;

#[derive(Default)]
pub(crate) struct Tournaments {
    /// Each that has started, and if it is over, its champion's name.
    started: Vec<(Plan, Option<Option<String>>)>,
    read: Option<u64>,
    selection: Selection,
}

fn format_name(format: Format) -> String {
    if format == Format::Knockout { text::knockout() } else { text::round_robin() }
}

pub(crate) fn plan_name(plan: &Plan) -> String {
    format!("{} · {}", game_name(plan.setup.game()), format_name(plan.format))
}

fn new_form(cx: &Context) -> Form {
    let form = Form::new(text::new_tournament(), text::open(), |form, _| {
        let (setup, format, plays) = (chosen_setup(form), Format::ALL[form.chosen(3)], form.chosen(4) == 0);
        now(move |cx| {
            cx.send(Command::OpenTournament(setup, format));
            cx.open(TournamentScreen::being_opened(plays));
        })
    });
    with_setup(form, cx.setup).choice(text::format(), Format::ALL.iter().copied().map(format_name), 0).choice(
        text::you_play_too(),
        [text::yes(), text::no()],
        0,
    )
}

impl Tournaments {
    fn count(&self, cx: &Context) -> usize {
        cx.openings.len() + self.started.len()
    }
}

impl Screen for Tournaments {
    fn title(&self, _: &Context) -> String {
        text::tournaments()
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let keys = [
            bind(Act::Enter, text::open()),
            key('n', text::new_tournament()),
            key('p', text::projector()),
            bind(Act::Back, text::back()),
        ];
        keys.into_iter().chain([bind(Act::Down, text::choose())]).collect()
    }

    fn help(&self, _: &Context) -> String {
        text::about_tournaments()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (theme, inner) = (canvas.theme, canvas.panel(centred(area, 100, area.height), "", false));
        if self.count(cx) == 0 {
            canvas.paragraph(centred(inner, 60, 3), &text::no_tournaments(), theme.faint(), Align::Centre);
            return;
        }
        headings(canvas, inner, &COLUMNS, [text::date(), text::tournament(), text::column_status()]);
        self.selection.draw(canvas, rows(inner, 1).1, self.count(cx), true, |canvas, row, at| {
            let (plan, state) = match cx.openings.get(at).ok_or_else(|| &self.started[at - cx.openings.len()])
            {
                Ok(opening) => {
                    (&opening.plan, (text::open_to_join(opening.entrants.len()), theme.strong(theme.good)))
                }
                Err((plan, None)) => (plan, (text::under_way(), theme.plain().fg(theme.accent))),
                Err((plan, Some(Some(champion)))) => (plan, (text::champion_is(champion), theme.plain())),
                Err((plan, Some(None))) => (plan, (text::no_champion(), theme.faint())),
            };
            cells(
                canvas,
                row,
                &COLUMNS,
                [(cx.date(plan.at), theme.faint()), (plan_name(plan), theme.plain()), state],
            );
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let hosted = cx
            .openings
            .iter()
            .find(|opening| Some(opening.plan.organiser) == cx.me)
            .map(|opening| opening.id);
        match (act, hosted) {
            (Act::Back, _) => cx.close(),
            (Act::Key('p'), _) => cx.open(TournamentScreen::projector()),
            (Act::Key('n'), _) if cx.me.is_none() => cx.say(text::sign_in_to_organise()),
            (Act::Key('n'), Some(id)) => cx.open(TournamentScreen::new(id)),
            (Act::Key('n'), None) => cx.open(new_form(cx)),
            _ => {
                if let Some(at) = self.selection.opened(act, self.count(cx)) {
                    let id = cx
                        .openings
                        .get(at)
                        .map_or_else(|| self.started[at - cx.openings.len()].0.id(), |opening| opening.id);
                    cx.open(TournamentScreen::new(id));
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, on_top: bool) {
        if on_top && self.read.replace(cx.standings) != Some(cx.standings) {
            let started = cx.query(|replica| {
                let brackets = replica
                    .tournaments(None)
                    .into_iter()
                    .take(LISTED)
                    .filter_map(|plan| replica.bracket(plan.id()));
                brackets.map(|it| (it.plan, it.is_over().then(|| it.champion()?.name.clone()))).collect()
            });
            self.started = started.unwrap_or_default();
        }
        self.selection.at = self.selection.at.min(self.count(cx).saturating_sub(1));
    }
}
