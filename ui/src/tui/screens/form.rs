//! Forms: a few fields and a button, over the screen.

use std::cell::Cell;

use parlor_node::app::{Action, Choice, Notice, Task, Value};
use parlor_node::{Error, FileError, Password, PasswordRule};
use ratatui::layout::{Position, Rect};

use crate::failure::Failure;
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows, wrap};
use crate::tui::widgets::field::Field;

const WIDTH: u16 = 68;
const LABELS: u16 = 20;
const RULE_ROWS: u16 = 2;

/// What happens once the form has closed.
pub(crate) type Then = Box<dyn FnOnce(&mut Context) + Send>;

/// What submitting a form leads to.
pub(crate) enum Next {
    Now(Then),
    /// An action for the page's model. The form stays until that has taken it, or shows why it hasn't.
    Act(Action),
    /// Slow work, during which the form waits. If it fails, the form shows why.
    Later(Box<dyn FnOnce() -> Result<Then, Failure> + Send>),
}

pub(crate) fn now(then: impl FnOnce(&mut Context) + Send + 'static) -> Result<Next, Failure> {
    Ok(Next::Now(Box::new(then)))
}

pub(crate) fn acting(action: impl Into<Action>) -> Result<Next, Failure> {
    Ok(Next::Act(action.into()))
}

pub(crate) fn later<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    then: impl FnOnce(&mut Context, T) + Send + 'static,
) -> Result<Next, Failure> {
    later_or_why_not(|| Ok(work()?), then)
}

/// The same, for work that can fail in ways that aren't the node's.
pub(crate) fn later_or_why_not<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    then: impl FnOnce(&mut Context, T) + Send + 'static,
) -> Result<Next, Failure> {
    Ok(Next::Later(Box::new(|| work().map(|value| -> Then { Box::new(|cx| then(cx, value)) }))))
}

enum Input {
    Text(Field),
    /// A new password, under which its unmet rules show.
    NewPassword(Field),
    Choice(Vec<String>, usize),
}

struct Row {
    label: String,
    input: Input,
    /// It shows only while that row has that choice.
    only_if: Option<(usize, usize)>,
    is_optional: bool,
}

type Submit = Box<dyn Fn(&Form, &Context) -> Result<Next, Failure>>;

/// The first rows of a form, where those are a model's.
struct Choices {
    read: fn(&Context) -> Vec<Choice>,
    choose: fn(Value) -> Action,
    shown: Vec<Choice>,
}

pub(crate) struct Form {
    title: String,
    button: String,
    note: String,
    rows: Vec<Row>,
    choices: Option<Choices>,
    focus: usize,
    submit: Submit,
    problem: String,
    /// The row that was last read. A submit checks each as it reads it, so a problem is that row's.
    last_read: Cell<usize>,
    task: Option<Task<Result<Then, Failure>>>,
    /// Whether the model has its action.
    is_sent: bool,
}

impl Form {
    pub(crate) fn new(
        title: String,
        button: String,
        submit: impl Fn(&Form, &Context) -> Result<Next, Failure> + 'static,
    ) -> Form {
        let submit = Box::new(submit);
        Form {
            title,
            button,
            note: String::new(),
            rows: Vec::new(),
            choices: None,
            focus: 0,
            submit,
            problem: String::new(),
            last_read: Cell::new(0),
            task: None,
            is_sent: false,
        }
    }

    fn with(mut self, label: String, input: Input) -> Form {
        self.rows.push(Row { label, input, only_if: None, is_optional: false });
        self
    }

    pub(crate) fn field(self, label: String, field: Field) -> Form {
        self.with(label, Input::Text(field))
    }

    /// Two rows, since it is typed twice.
    pub(crate) fn new_password(self, lang: Lang, label: String) -> Form {
        self.with(label, Input::NewPassword(Field::secret())).field(lang.once_more(), Field::secret())
    }

    pub(crate) fn choice(
        self,
        label: String,
        options: impl IntoIterator<Item = String>,
        chosen: usize,
    ) -> Form {
        self.with(label, Input::Choice(options.into_iter().collect(), chosen))
    }

    /// Starts with a model's choices, which it keeps up with.
    pub(crate) fn choices(
        mut self,
        cx: &Context,
        read: fn(&Context) -> Vec<Choice>,
        choose: fn(Value) -> Action,
    ) -> Form {
        self.choices = Some(Choices { read, choose, shown: Vec::new() });
        self.follow_choices(cx);
        self
    }

    fn follow_choices(&mut self, cx: &Context) {
        let Some(choices) = &mut self.choices else { return };
        let before = std::mem::replace(&mut choices.shown, (choices.read)(cx));
        let rows = choices.shown.iter().map(|Choice { values, chosen }| {
            let names = values.iter().map(|value| cx.lang.value(*value)).collect();
            let input = Input::Choice(names, values.iter().position(|value| value == chosen).unwrap_or(0));
            Row { label: cx.lang.heading(*chosen), input, only_if: None, is_optional: false }
        });
        self.rows.splice(..before.len(), rows);
        self.focus = self.focus.min(self.rows.len().saturating_sub(1));
    }

    fn tell_choice(&mut self, cx: &mut Context) {
        let Some(choices) = &self.choices else { return };
        if let Some(choice) = choices.shown.get(self.focus) {
            cx.act((choices.choose)(choice.values[self.chosen(self.focus)]));
        }
    }

    /// Makes the last row depend on an earlier one's choice.
    pub(crate) fn only_if(mut self, row: usize, chosen: usize) -> Form {
        if let Some(last) = self.rows.last_mut() {
            last.only_if = Some((row, chosen));
        }
        self
    }

    /// Makes the last row one that Enter doesn't stop at when it is blank.
    pub(crate) fn optional(mut self) -> Form {
        if let Some(last) = self.rows.last_mut() {
            last.is_optional = true;
        }
        self
    }

    pub(crate) fn note(self, note: String) -> Form {
        Form { note, ..self }
    }

    pub(crate) fn text(&self, row: usize) -> &str {
        self.last_read.set(row);
        match &self.rows[row].input {
            Input::Text(field) | Input::NewPassword(field) => field.text(),
            Input::Choice(..) => "",
        }
    }

    pub(crate) fn last_text(&self) -> &str {
        self.text(self.rows.len() - 1)
    }

    pub(crate) fn password(&self, row: usize) -> Password {
        Password::new(self.text(row))
    }

    pub(crate) fn chosen(&self, row: usize) -> usize {
        match self.rows.get(row).map(|row| &row.input) {
            Some(Input::Choice(_, chosen)) => *chosen,
            _ => 0,
        }
    }

    fn shown(&self) -> Vec<usize> {
        let shown =
            |at: &usize| self.rows[*at].only_if.is_none_or(|(row, chosen)| self.chosen(row) == chosen);
        (0..self.rows.len()).filter(shown).collect()
    }

    fn send(&mut self, cx: &mut Context) {
        self.last_read.set(self.focus);
        match (self.submit)(self, cx) {
            Ok(Next::Now(then)) => {
                cx.close();
                then(cx);
            }
            Ok(Next::Act(action)) => {
                self.is_sent = true;
                cx.act(action);
            }
            Ok(Next::Later(work)) => self.task = Some(cx.spawn(work)),
            Err(failure) => self.fail(cx.lang, failure),
        }
    }

    fn fail(&mut self, lang: Lang, failure: Failure) {
        match failure {
            Failure::Node(error) => self.refuse(lang, &error.into()),
            failure => (self.problem, self.focus) = (failure.words(lang), self.last_read.get()),
        }
    }

    fn is_waiting(&self) -> bool {
        self.task.is_some() || self.is_sent
    }

    /// Shows why it wasn't taken, and puts the cursor where that can be mended.
    fn refuse(&mut self, lang: Lang, notice: &Notice) {
        self.problem = lang.notice(notice).unwrap_or_default();
        let is_secret = |row: &Row| matches!(&row.input, Input::Text(field) if field.is_secret());
        let new_password = self.rows.iter().position(|row| matches!(row.input, Input::NewPassword(_)));
        let row = match notice {
            Notice::Failed(Error::File(FileError::WrongPassword)) => {
                let row = self.rows.iter().position(is_secret);
                if let Some(Input::Text(field)) = row.map(|row| &mut self.rows[row].input) {
                    field.clear();
                }
                row
            }
            Notice::Failed(Error::WeakPassword(_)) => new_password,
            Notice::Failed(Error::PasswordsDiffer) => new_password.map(|row| row + 1),
            _ => None,
        };
        self.focus = row.unwrap_or(0);
    }

    fn draw_rules(&self, canvas: &mut Canvas, area: Rect, row: usize) {
        let theme = canvas.theme;
        let unmet = self.password(row).unmet();
        let mut at = area.as_position();
        for (which, index) in PasswordRule::ALL.iter().zip(0..) {
            let (mark, style) = if unmet.contains(which) {
                ("○", theme.faint())
            } else {
                ("√", theme.plain().fg(theme.good))
            };
            if index == 2 {
                at = Position::new(area.x, area.y + 1);
            }
            at.x = canvas.put(at.x, at.y, &format!("{mark} {}", canvas.lang.rule(*which)), style) + 2;
        }
    }
}

/// Draws a value between two arrows, each of which can be clicked.
pub(crate) fn draw_choice(canvas: &mut Canvas, area: Rect, value: &str, focus: Focus, row: usize) {
    let theme = canvas.theme;
    let area = rows(area, 1).0;
    canvas.clear(area, theme.raised);
    if focus.is_on() {
        canvas.style(area, theme.ground(theme.chosen));
    }
    canvas.line(area, 0, value, theme.plain(), Align::Centre);
    canvas.line(area, 0, " ◄", theme.strong(theme.accent), Align::Left);
    canvas.line(area, 0, "► ", theme.strong(theme.accent), Align::Right);
    canvas.target(area, Act::Choose(2 * row + 1));
    canvas.target(columns(area, 4, 0).0, Act::Choose(2 * row));
}

/// Draws labelled values outside a form, one on each of those lines.
pub(crate) fn draw_choices(
    canvas: &mut Canvas,
    lines: impl Iterator<Item = Rect>,
    choices: &[(String, String)],
    selected: usize,
) {
    let theme = canvas.theme;
    for (at, ((label, value), line)) in choices.iter().zip(lines).enumerate() {
        let (name, place) = columns(line, 22, 2);
        let focus = Focus::when(at == selected);
        let style = if focus.is_on() { theme.strong(theme.text) } else { theme.faint() };
        canvas.line(name, 0, label, style, Align::Right);
        draw_choice(canvas, place, value, focus, at);
    }
}

/// The next or previous of so many choices, if the act is an arrow or a click on one.
pub(crate) fn turn(chosen: usize, count: usize, act: Act) -> usize {
    match act {
        Act::Left => (chosen + count - 1) % count,
        Act::Choose(arrow) if arrow % 2 == 0 => turn(chosen, count, Act::Left),
        Act::Right | Act::Choose(_) => (chosen + 1) % count,
        _ => chosen,
    }
}

/// The value that an act turns a model's row to.
pub(crate) fn turned(choice: &Choice, act: Act) -> Value {
    let at = choice.values.iter().position(|value| *value == choice.chosen).unwrap_or(0);
    choice.values[turn(at, choice.values.len(), act)]
}

impl Screen for Form {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Overlay
    }

    fn is_typing(&self, _: &Context) -> bool {
        !matches!(self.rows[self.focus].input, Input::Choice(..))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let change = (!self.is_typing(cx)).then(|| bind(Act::Left, lang.change()));
        let next = (self.shown().len() > 1).then(|| bind(Act::Tab, lang.next_field()));
        change
            .into_iter()
            .chain(next)
            .chain([bind(Act::Enter, self.button.clone()), bind(Act::Back, lang.cancel())])
            .collect()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let shown = self.shown();
        let height =
            |at: &usize| 2 + RULE_ROWS * u16::from(matches!(self.rows[*at].input, Input::NewPassword(_)));
        let (message, style) = match self.is_waiting() {
            true => (lang.one_moment(), theme.plain()),
            false if self.problem.is_empty() => (self.note.clone(), theme.faint()),
            false => (self.problem.clone(), theme.strong(theme.bad)),
        };
        let lines = wrap(&message, WIDTH - 4).len().max(wrap(&self.note, WIDTH - 4).len()).min(6) as u16;
        let total = shown.iter().map(height).sum::<u16>() + lines + 5;
        let inner = canvas.panel(centred(area, WIDTH, total), &self.title, Focus::On);
        let mut rest = rows(inner, 1).1;
        for at in shown {
            let (line, below) = rows(rest, height(&at));
            let (label, place) = columns(line, LABELS, 2);
            let focus = Focus::when(at == self.focus && !self.is_waiting());
            canvas.line(
                label,
                0,
                &self.rows[at].label,
                if focus.is_on() { theme.strong(theme.text) } else { theme.faint() },
                Align::Right,
            );
            canvas.target(rows(line, 1).0, Act::Pick(at));
            match &self.rows[at].input {
                Input::Choice(options, chosen) => draw_choice(canvas, place, &options[*chosen], focus, at),
                Input::Text(field) => field.draw(canvas, place, focus),
                Input::NewPassword(field) => {
                    field.draw(canvas, place, focus);
                    self.draw_rules(canvas, columns(rows(line, 1).1, LABELS - 6, 0).1, at);
                }
            }
            rest = below;
        }
        canvas.paragraph(rows(rest, lines).0, &message, style, Align::Centre);
        let width =
            Canvas::button_width("Enter", &self.button) + 2 + Canvas::button_width("Esc", &lang.cancel());
        let at = Position::new(centred(inner, width, 1).x, inner.bottom() - 1);
        let x = canvas.button(at, "Enter", &self.button, Focus::Off, Act::Answer('\n')) + 2;
        canvas.button(Position { x, ..at }, "Esc", &lang.cancel(), Focus::Off, Act::Back);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if self.is_waiting() {
            return;
        }
        let shown = self.shown();
        let place = shown.iter().position(|at| *at == self.focus).unwrap_or(0);
        let blank = shown[place + 1..]
            .iter()
            .filter(|at| !self.rows[**at].is_optional)
            .find(|at| !matches!(self.rows[**at].input, Input::Choice(..)) && self.text(**at).is_empty());
        match (act, blank) {
            (Act::Back, _) => cx.close(),
            (Act::Enter, Some(blank)) => self.focus = *blank,
            (Act::Enter | Act::Answer(_), _) => self.send(cx),
            (Act::Tab | Act::Down, _) => self.focus = shown[turn(place, shown.len(), Act::Right)],
            (Act::BackTab | Act::Up, _) => self.focus = shown[turn(place, shown.len(), Act::Left)],
            (Act::Pick(at), _) => self.focus = at,
            _ => {
                if let Act::Choose(arrow) = act {
                    self.focus = arrow / 2;
                }
                match &mut self.rows[self.focus].input {
                    Input::Text(field) | Input::NewPassword(field) => _ = field.edit(act),
                    Input::Choice(options, chosen) => *chosen = turn(*chosen, options.len(), act),
                }
                self.problem.clear();
                self.tell_choice(cx);
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Covered {
            return;
        }
        self.follow_choices(cx);
        match Task::finish(&mut self.task) {
            Some(Ok(then)) => {
                cx.close();
                then(cx);
            }
            Some(Err(failure)) => self.fail(cx.lang, failure),
            None => {}
        }
        if !cx.is_busy() && std::mem::take(&mut self.is_sent) {
            match cx.problem() {
                Some((_, notice)) => self.refuse(cx.lang, notice),
                None => cx.close(),
            }
        }
    }
}
