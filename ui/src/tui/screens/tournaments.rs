//! The list of tournaments, and opening a new one.

use std::time::Duration;

use parlor_node::client::{Listed, Progress};
use parlor_protocol::engine::{Command, TournamentOptions};
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::records::Format;
use ratatui::layout::Rect;

use super::challenge::{chosen_setup, setup_rows, with_setup};
use super::form::{Form, now};
use super::projector::Projector;
use super::tournament::{Organiser, TournamentScreen};
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, LastRead, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 3] = [(16, Align::Left), (26, Align::Left), (0, Align::Left)];

#[derive(Default)]
pub(crate) struct Tournaments {
    started: Vec<Listed>,
    read: LastRead,
    selection: Selection,
}

fn new_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.new_tournament(), lang.open(), move |form, _| {
        let setup = chosen_setup(lang, form);
        let format = Format::ALL[form.chosen(setup_rows(lang))];
        let length = Duration::from_secs(60 * text::ARENA_MINUTES[form.chosen(setup_rows(lang) + 1)]);
        let options = TournamentOptions::new(form.text(setup_rows(lang) + 3), Some(length));
        let organiser =
            if form.chosen(setup_rows(lang) + 2) == 0 { Organiser::Plays } else { Organiser::LooksOn };
        now(move |cx| {
            cx.send(Command::OpenTournament(setup, format, options));
            cx.open(TournamentScreen::being_opened(organiser));
        })
    });
    let arena = Format::ALL.iter().position(|format| *format == Format::Arena).unwrap_or_default();
    with_setup(lang, form, cx.visit.last_setup)
        .choice(lang.format(), Format::ALL.iter().copied().map(|format| lang.format_name(format)), 0)
        .choice(lang.length(), text::ARENA_MINUTES.map(|count| lang.minutes(count)), 0)
        .only_if(setup_rows(lang), arena)
        .choice(lang.you_play_too(), [lang.yes(), lang.no()], 0)
        .field(lang.title(), Field::new(MAX_TITLE_CHARS))
        .optional()
}

impl Tournaments {
    fn count(&self, cx: &Context) -> usize {
        cx.view().openings().len() + self.started.len()
    }
}

impl Screen for Tournaments {
    fn title(&self, cx: &Context) -> String {
        cx.lang.tournaments()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let keys = [
            bind(Act::Enter, lang.open()),
            key('n', lang.new_tournament()),
            key('p', lang.projector()),
            bind(Act::Back, lang.back()),
        ];
        keys.into_iter().chain([bind(Act::Down, lang.choose())]).collect()
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.about_tournaments(), cx.lang.about_arenas())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let inner = canvas.panel(centred(area, 100, area.height), "", Focus::Off);
        if self.count(cx) == 0 {
            canvas.paragraph(centred(inner, 60, 3), &lang.no_tournaments(), theme.faint(), Align::Centre);
            return;
        }
        headings(canvas, inner, &COLUMNS, [lang.date(), lang.tournament(), lang.column_status()]);
        self.selection.draw(canvas, rows(inner, 1).1, self.count(cx), Focus::On, |canvas, row, at| {
            let openings = cx.view().openings();
            let (plan, name, state) = match openings.get(at) {
                Some(opening) => (
                    &opening.plan,
                    &opening.name,
                    (lang.open_to_join(opening.entrants.len()), theme.strong(theme.good)),
                ),
                None => {
                    let listed = &self.started[at - openings.len()];
                    let progress = listed.progress(cx.view());
                    let style = match progress {
                        Progress::UnderWay => theme.plain().fg(theme.accent),
                        Progress::Won(_) => theme.plain(),
                        Progress::NoChampion => theme.faint(),
                    };
                    (&listed.plan, &listed.name, (lang.progress_line(progress), style))
                }
            };
            cells(
                canvas,
                row,
                &COLUMNS,
                [(cx.date(plan.at), theme.faint()), (lang.event_name(plan, name), theme.plain()), state],
            );
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let hosted = cx.view().organised_opening().map(|opening| opening.id);
        match (act, hosted) {
            (Act::Back, _) => cx.close(),
            (Act::Key('p'), _) => cx.open(Projector::default()),
            (Act::Key('n'), _) if cx.view().me().is_none() => cx.say(cx.lang.sign_in_to_organise()),
            (Act::Key('n'), Some(id)) => cx.open(TournamentScreen::new(id)),
            (Act::Key('n'), None) => cx.open(new_form(cx)),
            _ => {
                if let Some(at) = self.selection.opened(act, self.count(cx)) {
                    let openings = cx.view().openings();
                    let id = match openings.get(at) {
                        Some(opening) => opening.id,
                        None => self.started[at - openings.len()].id,
                    };
                    cx.open(TournamentScreen::new(id));
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && self.read.renew(cx) {
            let running = Vec::from_iter(cx.view().arenas().iter().map(|arena| arena.id));
            self.started = cx.query(move |replica| Listed::latest(replica, &running)).unwrap_or_default();
        }
        self.selection.at = self.selection.at.min(self.count(cx).saturating_sub(1));
    }
}
