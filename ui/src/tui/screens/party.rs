//! The party that the player leads or plays in.

use std::cell::Cell;
use std::time::Duration;

use parlor_node::app::party::{Action, Party, Race, View};
use parlor_node::app::{Choice, Place, Value};
use parlor_node::client::Scene;
use parlor_protocol::engine::{PartyRole, PartyStage};
use parlor_protocol::limits::MAX_ANSWER_CHARS;
use parlor_protocol::records::PartyId;
use ratatui::layout::Rect;

use super::form::{draw_choices, turned};
use crate::text::{Lang, clock};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::Selection;
use crate::tui::widgets::party::{self, Answering};
use crate::tui::widgets::question::{Scroll, choice_keys, choice_of, in_the_middle};
use crate::tui::widgets::sequence;
use crate::tui::widgets::tiles::{self, MOTION};

#[derive(Default)]
pub(crate) struct PartyScreen {
    /// The row of the leader's options.
    option: Selection,
    round: Round,
}

/// What starts afresh with each round.
struct Round {
    of: Option<(PartyId, usize)>,
    field: Field,
    scroll: Scroll,
    /// The round's clock when its prompt was first drawn.
    drawn_at: Cell<Option<Duration>>,
}

impl Default for Round {
    fn default() -> Round {
        Round {
            of: None,
            field: Field::new(MAX_ANSWER_CHARS),
            scroll: Scroll::default(),
            drawn_at: Cell::new(None),
        }
    }
}

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Party>()?
}

fn is_player(view: &View) -> bool {
    view.shown.party.state.role == PartyRole::Player
}

/// Whether the round's answer is typed into the field.
fn has_field(view: &View) -> bool {
    matches!(view.shown.scene, Scene::Asking { choices: [], .. } | Scene::Recalling { alphabet: None, .. })
}

fn has_options(view: &View) -> bool {
    matches!(view.shown.scene, Scene::Gathering(_)) && !view.form.is_empty()
}

/// The one option that can be changed after the start.
fn pace<'a>(view: &'a View) -> Option<&'a Choice> {
    view.form.iter().find(|choice| matches!(choice.chosen, Value::Waits(_)) && !has_options(view))
}

/// The key for one of the model's offers.
fn key_for(action: &Action) -> Option<Act> {
    match action {
        Action::Start | Action::Next(..) => Some(Act::Enter),
        Action::Skip(_) => Some(Act::Key('s')),
        Action::Pause(_) => Some(Act::Key('p')),
        Action::End => Some(Act::Key('e')),
        Action::Leave => Some(Act::Back),
        _ => None,
    }
}

fn answering_keys(lang: Lang, view: &View) -> Vec<Binding> {
    match view.shown.scene {
        _ if !view.can_answer => Vec::new(),
        Scene::Showing { .. } => vec![bind(Act::Enter, lang.hide_now())],
        Scene::Asking { choices: [], .. } | Scene::Recalling { .. } => {
            vec![bind(Act::Enter, lang.send_answer())]
        }
        Scene::Asking { choices, .. } => choice_keys(lang, choices.len()),
        Scene::Racing => vec![bind(Act::Up, lang.slide())],
        _ => Vec::new(),
    }
}

fn draw_race(cx: &Context, canvas: &mut Canvas, area: Rect, view: &View, race: &Race) {
    let (lang, shown) = (cx.lang, &view.shown);
    let motion = race.motion.as_ref().and_then(|motion| Some((motion, cx.progress(motion.at, MOTION)?)));
    let beside = tiles::draw(canvas, area, race.board.grid(), motion);
    let figures = [
        (lang.column_score(), race.board.score().to_string()),
        (lang.time(), clock(party::seconds(canvas, shown))),
        (lang.column_steps(), race.board.steps().to_string()),
    ];
    let below = tiles::figures(canvas, beside, &figures);
    let (leaders, pad) = rows(below, below.height.saturating_sub(4));
    party::racers(canvas, leaders, shown);
    tiles::arrows(canvas, pad);
    if let Some(news) = party::news(lang, shown) {
        let board = Rect { width: beside.x.saturating_sub(area.x), ..area };
        let inner = canvas.panel(centred(board, 44, 5), "", Focus::On);
        in_the_middle(canvas, inner, &news, canvas.theme.strong(canvas.theme.accent));
    }
}

impl Round {
    /// The milliseconds since the prompt was drawn, without pauses. It is blank if that never was.
    fn took(&self, cx: &Context, view: &View) -> String {
        let since = self.drawn_at.get().map(|at| view.shown.party.elapsed(cx.now).saturating_sub(at));
        since.map(|since| since.as_millis().to_string()).unwrap_or_default()
    }

    fn typed(&self, cx: &Context, view: &View) -> Action {
        let round = view.shown.party.state.round;
        Action::Type { round, text: self.field.text().to_owned(), took: self.took(cx, view) }
    }

    /// What a player's act asks of the model, if anything.
    fn answer(&mut self, cx: &Context, view: &View, act: Act) -> Option<Action> {
        let round = view.shown.party.state.round;
        match (&view.shown.scene, act) {
            (Scene::Racing, _) => tiles::direction(act).map(Action::Slide),
            (Scene::Showing { .. }, Act::Enter) => Some(Action::Hide(round)),
            (_, Act::Enter) if has_field(view) => Some(self.typed(cx, view)),
            _ if has_field(view) => {
                self.field.edit(act);
                None
            }
            (Scene::Recalling { .. }, Act::Enter) => Some(Action::Recall(round)),
            (Scene::Recalling { .. }, _) => sequence::key(act).map(|key| Action::Key(round, key)),
            _ => choice_of(act).map(|choice| Action::Pick { round, choice, took: self.took(cx, view) }),
        }
    }
}

impl PartyScreen {
    fn draw_options(&self, canvas: &mut Canvas, area: Rect, form: &[Choice]) {
        let lang = canvas.lang;
        let lines = Vec::from_iter(form.iter().map(|row| (lang.heading(row.chosen), lang.value(row.chosen))));
        let inner = canvas.panel(area, "", Focus::Off);
        draw_choices(canvas, centred(inner, 56, inner.height).rows(), &lines, self.option.at);
    }

    /// What a leader's act on the options asks of the model, if anything.
    fn choose(&mut self, view: &View, act: Act) -> Option<Action> {
        if let Act::Choose(arrow) = act {
            self.option.at = arrow / 2;
        }
        self.option.steer(act, view.form.len());
        let row = view.form.get(self.option.at)?;
        Some(turned(row, act)).filter(|value| *value != row.chosen).map(Action::Choose)
    }
}

impl Screen for PartyScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Party)
    }

    fn title(&self, cx: &Context) -> String {
        view(cx).map_or_else(|| cx.lang.parties(), |view| party::name(cx.lang, &view.shown))
    }

    fn is_typing(&self, cx: &Context) -> bool {
        view(cx).filter(is_player).is_some_and(|view| {
            has_field(&view) || matches!(view.shown.scene, Scene::Showing { .. } | Scene::Recalling { .. })
        })
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, view(cx)) else { return Vec::new() };
        let mut keys = answering_keys(lang, &view);
        if matches!(view.shown.scene, Scene::Podium(_)) {
            keys.push(key(
                'r',
                if is_player(&view) { lang.see_own_answers() } else { lang.see_party_report() },
            ));
        }
        let offered = |action| Some(bind(key_for(action)?, lang.party_action(&view.shown, action)));
        keys.extend(view.offers.iter().filter_map(offered));
        if has_options(&view) {
            keys.extend([bind(Act::Down, lang.choose()), bind(Act::Left, lang.change())]);
        }
        if !view.offers.contains(&Action::Leave) {
            let pace =
                pace(&view).map(|row| format!("{}: {}", lang.heading(row.chosen), lang.value(row.chosen)));
            keys.extend(pace.map(|label| key('w', label)));
            keys.extend([key('b', lang.projector()), bind(Act::Back, lang.back())]);
        }
        keys
    }

    fn subject(&self, cx: &Context, _: Act) -> String {
        let state = view(cx).map(|view| &view.shown.party.state);
        state.map(|state| format!("{} {}", state.id, state.round)).unwrap_or_default()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_parties()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = view(cx) else { return };
        let own = view.shown.party;
        if own.state.stage == PartyStage::Open {
            // The clock goes back if the leader restarts and opens the round again.
            let now = own.elapsed(cx.now);
            self.round.drawn_at.set(Some(self.round.drawn_at.get().map_or(now, |at| at.min(now))));
        }
        if let Some(race) = view.race {
            return draw_race(cx, canvas, area, &view, race);
        }
        let for_options = if has_options(&view) { view.form.len() as u16 + 2 } else { 0 };
        let (stage, options) = rows(area, area.height - for_options);
        let answering =
            Answering { can_answer: view.can_answer, draft: view.draft, field: &self.round.field };
        party::draw(canvas, stage, &view.shown, is_player(&view).then_some(answering), &self.round.scroll);
        if has_options(&view) {
            self.draw_options(canvas, options, &view.form);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(view) = view(cx) else { return cx.close() };
        let (id, is_keyed) = (
            view.shown.party.state.id,
            matches!(view.shown.scene, Scene::Recalling { alphabet: Some(_), .. }),
        );
        let offered = view.offers.iter().find(|offer| key_for(offer) == Some(act)).cloned();
        self.round.scroll.steer(act);
        let action = match act {
            _ if offered.is_some() => offered,
            Act::Back => return cx.close(),
            Act::Key('b') => return cx.go(Place::Projector),
            Act::Key('r') => return cx.go(Place::PartyReport(id)),
            Act::Key('w') => pace(&view).map(|row| Action::Choose(turned(row, Act::Right))),
            _ if has_options(&view) => self.choose(&view, act),
            _ if !view.can_answer => None,
            _ if is_keyed && cx.arrival.pasted => return cx.say(cx.lang.keys_came_at_once()),
            _ => self.round.answer(cx, &view, act),
        };
        if let Some(action) = action {
            cx.act(action);
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        let Some(view) = view(cx) else { return };
        let own = view.shown.party;
        let of = Some((own.state.id, own.state.round));
        if self.round.of != of {
            self.round = Round { of, ..Round::default() };
        }
        // What has been typed by the end is the answer, as it is for a sequence.
        if view.shown.is_time_up() && own.can_answer() && !self.round.field.text().is_empty() {
            let took = own.state.allowed.unwrap_or_default().as_millis().to_string();
            let action =
                Action::Type { round: own.state.round, text: self.round.field.text().to_owned(), took };
            self.round.field.clear();
            cx.act(action);
        }
    }
}
