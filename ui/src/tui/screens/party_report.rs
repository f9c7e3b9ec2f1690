//! Who answered what in a party: a list, and under it the whole of the row that is selected.

use parlor_node::app::Place;
use parlor_node::app::party_report::{Action, Paper, PartyReport, Report, RoundAttempt, Section, View};
use parlor_node::classes::{Attempt, Examinee, Marksheet, RoundMarks};
use parlor_protocol::records::PartyId;
use parlor_protocol::replica::{PartyRow, TeamRow};
use ratatui::layout::Rect;

use super::form::turn;
use super::sheets::report_form;
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells};
use crate::tui::widgets::tabs;

const COLUMNS: [Column; 4] = [(3, Align::Right), (0, Align::Left), (32, Align::Left), (7, Align::Right)];
const DETAIL_LINES: u16 = 4;

pub(super) struct PartyReportScreen {
    id: PartyId,
    selection: Selection,
    /// For a player, whose answers and the top of the table don't fit on one screen.
    shows_top: bool,
}

/// A row of any of the lists.
struct Entry {
    cells: [String; 4],
    detail: Vec<String>,
    /// What Enter does there.
    opens: Option<Action>,
}

fn report(cx: &Context) -> Option<Box<Report<'_>>> {
    match cx.view_of::<PartyReport>()? {
        View::Ready(report) => Some(report),
        View::Loading | View::Unknown => None,
    }
}

/// Windows' old console has no tick and no cross.
pub(super) fn sign(attempt: Attempt) -> char {
    match attempt {
        Attempt::Right(_) => '√',
        Attempt::Wrong(_) => '×',
        Attempt::Unanswered | Attempt::Absent => '–',
    }
}

impl Entry {
    fn of_attempt(lang: Lang, &RoundAttempt { round, task, attempt }: &RoundAttempt) -> Entry {
        let given = match attempt {
            Attempt::Right(text) | Attempt::Wrong(text) => format!("{} {text}", sign(attempt)),
            Attempt::Unanswered | Attempt::Absent => lang.attempt(attempt),
        };
        Entry {
            cells: [(round + 1).to_string(), lang.asked_in(task), given.clone(), String::new()],
            detail: vec![lang.asked_in(task), lang.answer_should_be(lang.right_in(task)), given],
            opens: None,
        }
    }

    fn of_round(lang: Lang, marks: &RoundMarks) -> Entry {
        let (task, share) = (&marks.round.task, marks.marks().per_cent().unwrap_or(0));
        let mut detail =
            vec![lang.asked_in(task), lang.answer_should_be(lang.right_in(task)), lang.round_line(marks)];
        detail.extend(marks.usual_mistake().map(|(answer, count)| lang.usual_mistake(answer, count)));
        let cells = [
            (marks.round.round + 1).to_string(),
            lang.asked_in(task),
            lang.right_in(task),
            format!("{share}%"),
        ];
        Entry { cells, detail, opens: None }
    }

    fn of_examinee(lang: Lang, sheet: &Marksheet, examinee: &Examinee) -> Entry {
        let rounds = &sheet.table.rounds;
        let (signs, right) = match &examinee.row {
            Some(row) => {
                let signs = rounds.iter().map(|round| sign(examinee.attempt(round)));
                (signs.collect(), format!("{}/{}", row.right, rounds.len()))
            }
            None => (lang.was_absent(), String::new()),
        };
        let number = examinee.number.map(|number| number.to_string()).unwrap_or_default();
        Entry {
            detail: vec![examinee.name.clone(), signs.clone()],
            cells: [number, examinee.name.clone(), signs, right],
            opens: examinee.row.as_ref().map(|row| Action::Examine(row.player)),
        }
    }

    fn of_row(lang: Lang, row: &PartyRow, asked: usize) -> Entry {
        let cells =
            [row.rank.to_string(), row.name.clone(), lang.party_row_line(row, asked), row.points.to_string()];
        Entry { cells, detail: Vec::new(), opens: None }
    }

    fn of_team(lang: Lang, team: &TeamRow) -> Entry {
        let (name, players) = (lang.team_name(team.team), lang.report_players(team.players));
        Entry {
            cells: [team.rank.to_string(), name, players, team.points.to_string()],
            detail: Vec::new(),
            opens: None,
        }
    }
}

/// The reader's own answers, if there are any to list.
fn own_answers<'a>(report: &'a Report) -> Option<&'a Paper<'a>> {
    report.own.as_ref().filter(|own| !own.attempts.is_empty())
}

fn examined<'a>(report: &'a Report) -> Option<&'a Paper<'a>> {
    report.whole.as_ref()?.examined.as_ref()
}

/// What is said above the list.
fn summary(lang: Lang, report: &Report) -> Vec<String> {
    let paper = examined(report).or(report.own.as_ref());
    let of_paper =
        paper.map(|paper| format!("{}: {}", paper.row.name, lang.paper_facts(report, paper).join(" · ")));
    let average = || Some(lang.report_average(report.whole.as_ref()?.share_right()?));
    let caveats = report.caveats.iter().map(|caveat| lang.caveat(*caveat));
    [lang.report_line(report)].into_iter().chain(of_paper.or_else(average)).chain(caveats).collect()
}

impl PartyReportScreen {
    pub(super) fn new(id: PartyId) -> PartyReportScreen {
        PartyReportScreen { id, selection: Selection::default(), shows_top: false }
    }

    /// Their names, and the place of the one that shows.
    fn tabs(&self, lang: Lang, report: &Report) -> (Vec<String>, usize) {
        match (&report.whole, own_answers(report)) {
            (Some(whole), _) => (
                whole.sections.iter().map(|section| lang.section_name(*section)).collect(),
                whole.sections.iter().position(|section| *section == whole.section).unwrap_or(0),
            ),
            (None, Some(_)) => (vec![lang.section_own(), lang.section_top()], self.shows_top.into()),
            (None, None) => (vec![lang.section_top()], 0),
        }
    }

    fn entries(&self, lang: Lang, report: &Report) -> Vec<Entry> {
        let own = own_answers(report).filter(|_| report.whole.is_none() && !self.shows_top);
        if let Some(paper) = examined(report).or(own) {
            return paper.attempts.iter().map(|attempt| Entry::of_attempt(lang, attempt)).collect();
        }
        match report.whole.as_ref().map(|whole| (whole.section, whole.sheet)) {
            Some((Section::Hardest, sheet)) => {
                sheet.hardest_first().iter().map(|marks| Entry::of_round(lang, marks)).collect()
            }
            Some((Section::Answers, sheet)) => {
                sheet.examinees.iter().map(|examinee| Entry::of_examinee(lang, sheet, examinee)).collect()
            }
            Some((Section::Table, _)) | None => {
                let teams = report.teams.iter().map(|team| Entry::of_team(lang, team));
                teams.chain(report.rows.iter().map(|row| Entry::of_row(lang, row, report.asked))).collect()
            }
        }
    }

    fn show_tab(&mut self, cx: &mut Context, tab: usize) {
        (self.selection, self.shows_top) = (Selection::default(), tab > 0);
        let section = report(cx).and_then(|report| report.whole?.sections.get(tab).copied());
        section.into_iter().for_each(|section| cx.act(Action::Show(section)));
    }
}

impl Screen for PartyReportScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::PartyReport(self.id))
    }

    fn title(&self, cx: &Context) -> String {
        let name = report(cx).map(|report| cx.lang.party_name(report.kind, report.title));
        Vec::from_iter([cx.lang.report_heading()].into_iter().chain(name)).join(" · ")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(report)) = (cx.lang, report(cx)) else {
            return vec![bind(Act::Back, cx.lang.back())];
        };
        let mut keys = vec![bind(Act::Down, lang.choose())];
        keys.extend((self.tabs(lang, &report).0.len() > 1).then(|| bind(Act::Left, lang.report_section())));
        keys.extend(
            report.own.as_ref().filter(|own| own.missed > 0).map(|_| key('r', lang.revise_briefly())),
        );
        if let Some(whole) = &report.whole {
            let lists_players = whole.section == Section::Answers && whole.examined.is_none();
            keys.extend(lists_players.then(|| bind(Act::Enter, lang.section_answers())));
            keys.push(key('e', lang.save()));
            keys.extend(whole.voiding.as_ref().map(|action| {
                key(
                    'v',
                    if *action == Action::Void(true) {
                        lang.void_party_briefly()
                    } else {
                        lang.unvoid_party_briefly()
                    },
                )
            }));
        }
        keys.push(bind(Act::Back, lang.back()));
        keys
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme, area) = (cx.lang, canvas.theme, centred(area, 110, area.height));
        let Some(report) = report(cx) else {
            let is_unknown = matches!(cx.view_of::<PartyReport>(), Some(View::Unknown));
            let words = if is_unknown { lang.report_unknown() } else { lang.loading() };
            canvas.paragraph(centred(area, 60, 2), &words, theme.faint(), Align::Centre);
            return;
        };
        let below = canvas.paragraph(area, &summary(lang, &report).join("\n"), theme.plain(), Align::Centre);
        let ((tab_row, below), (names, chosen)) = (rows(below, 1), self.tabs(lang, &report));
        tabs::draw(canvas, tab_row, names, chosen);
        let entries = self.entries(lang, &report);
        let detail = entries.get(self.selection.at).map(|entry| entry.detail.join("\n")).unwrap_or_default();
        let detail_height = if detail.is_empty() { 0 } else { DETAIL_LINES + 2 };
        let (list, foot) = rows(below, below.height.saturating_sub(detail_height));
        let inner = canvas.panel(list, "", Focus::On);
        if entries.is_empty() {
            canvas.line(inner, 0, &lang.nobody_has_points(), theme.faint(), Align::Centre);
        }
        self.selection.draw(canvas, inner, entries.len(), Focus::On, |canvas, row, at| {
            cells(canvas, row, &COLUMNS, entries[at].cells.clone().map(|cell| (cell, theme.plain())));
        });
        if !detail.is_empty() {
            let inner = canvas.panel(foot, "", Focus::Off);
            canvas.paragraph(inner, &detail, theme.plain(), Align::Left);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(report) = report(cx) else {
            if act == Act::Back {
                cx.close();
            }
            return;
        };
        let ((names, tab), mut entries) = (self.tabs(cx.lang, &report), self.entries(cx.lang, &report));
        let is_examining = examined(&report).is_some();
        let (sheet, voiding) = report.whole.map(|whole| (whole.sheet, whole.voiding)).unzip();
        match act {
            Act::Back if is_examining => self.show_tab(cx, tab),
            Act::Back => cx.close(),
            Act::Left | Act::Right => self.show_tab(cx, turn(tab, names.len(), act)),
            Act::Choose(tab) => self.show_tab(cx, tab),
            Act::Key('r') => cx.go(Place::Revision(self.id)),
            Act::Key('v') => voiding.flatten().into_iter().for_each(|action| cx.act(action)),
            Act::Key('e') => {
                sheet.map(|sheet| report_form(cx, sheet)).into_iter().for_each(|form| cx.open(form))
            }
            _ => {
                if let Some(action) =
                    self.selection.opened(act, entries.len()).and_then(|at| entries[at].opens.take())
                {
                    self.selection = Selection::default();
                    cx.act(action);
                }
            }
        }
    }
}
