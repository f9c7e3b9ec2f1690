//! A party's scenes, as its players, its leader and the projector all show them.

mod results;
mod standings;

use parlor_node::client::{PartyScene, Scene};
use parlor_protocol::engine::PartyRole;
use parlor_protocol::games::party::Reply;
use parlor_protocol::limits::PARTY_PLAYERS;
use ratatui::layout::{Margin, Rect};

pub(crate) use self::standings::racers;
use super::big_screen::{crowd, heading, large};
use super::clock::seconds_left;
use super::field::Field;
use super::question::{Question, Scroll, Tile, answer_field, in_the_middle};
use super::sequence;
use crate::text::{self, Columns, Lang};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};

/// What a player answers with.
#[derive(Clone, Copy)]
pub(crate) struct Answering<'a> {
    pub(crate) can_answer: bool,
    /// What has been typed of a sequence.
    pub(crate) draft: &'a str,
    /// For a word, or a question with no choices.
    pub(crate) field: &'a Field,
}

pub(crate) fn name(lang: Lang, shown: &PartyScene) -> String {
    lang.party_name(shown.party.state.plan.kind, shown.title)
}

/// The scene's whole seconds left. A clock that stands asks for no drawing.
pub(crate) fn seconds(canvas: &mut Canvas, shown: &PartyScene) -> u64 {
    let left = shown.time.map(|(left, _)| left).unwrap_or_default();
    if shown.is_running() { seconds_left(canvas, left) } else { left.as_millis().div_ceil(1000) as u64 }
}

/// With the party's name over it, since the projector has no header.
pub(crate) fn draw_for_the_room(canvas: &mut Canvas, area: Rect, shown: &PartyScene) {
    let below = heading(canvas, area, &name(canvas.lang, shown), "");
    // The scene's own first row takes the place of the small print.
    draw(canvas, Rect { y: below.y - 1, height: below.height + 1, ..below }, shown, None, &Scroll::default());
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    shown: &PartyScene,
    own: Option<Answering>,
    scroll: &Scroll,
) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    match &shown.scene {
        Scene::Gathering(names) => gathering(canvas, area, shown, names),
        Scene::Podium(table) => standings::podium(canvas, area, shown, table),
        Scene::CalledOff => in_the_middle(canvas, area, &lang.party_was_called_off(), theme.plain()),
        Scene::Ready => {
            let stage = captioned_frame(canvas, area, shown, &lang.party_ready());
            let count = seconds(canvas, shown).max(1).to_string();
            sequence::big(canvas, stage, &count, theme.accent);
        }
        Scene::Showing { text, alphabet: Some(_) } => {
            let stage = captioned_frame(canvas, area, shown, &lang.remember_this());
            sequence::big(canvas, stage, text, theme.accent);
        }
        Scene::Showing { text, alphabet: None } => {
            let stage = captioned_frame(canvas, area, shown, &lang.remember_word());
            word(canvas, stage, text);
        }
        Scene::Recalling { length, alphabet } => {
            let caption = if own.is_some() { lang.type_it_back_untimed() } else { lang.type_your_answer() };
            let stage = captioned_frame(canvas, area, shown, &caption);
            match (own, alphabet) {
                (Some(own), Some(_)) => {
                    let typed = given_text(shown).unwrap_or(own.draft);
                    sequence::slots(canvas, stage, typed, *length, Focus::when(own.can_answer));
                }
                (Some(own), None) => _ = typed_answer(canvas, centred(stage, stage.width, 5), shown, own),
                (None, Some(_)) => sequence::big(canvas, stage, &"?".repeat(*length), theme.line),
                (None, None) => sequence::big(canvas, stage, "?", theme.line),
            }
        }
        Scene::Asking { text, choices } => {
            let mut stage = frame(canvas, area, shown);
            if let Some(own) = own.filter(|_| choices.is_empty()) {
                stage = typed_answer(canvas, stage, shown, own);
            }
            let can_choose = own.is_some_and(|own| own.can_answer);
            Question { text, tiles: tiles(shown, choices), can_choose }.draw(canvas, stage, scroll);
        }
        Scene::Racing => {
            let stage = frame(canvas, area, shown);
            let clock = text::clock(seconds(canvas, shown));
            let below = large(canvas, rows(stage, 1).1, &clock, stage.height / 4);
            let inner = canvas.panel(centred(below, 100, below.height), &lang.race_is_on(), Focus::On);
            racers(canvas, inner, shown);
        }
        Scene::Marking => {
            let stage = frame(canvas, area, shown);
            in_the_middle(canvas, stage, &lang.one_moment(), theme.faint());
        }
        Scene::Results { round, spread, own } => {
            let stage = frame(canvas, area, shown);
            results::draw(canvas, stage, shown, round, spread, *own);
        }
    }
}

/// A word to remember. The big characters have no accents, so it stands alone in a panel.
pub(crate) fn word(canvas: &mut Canvas, area: Rect, text: &str) {
    let inner = canvas.panel(centred(area, (text.columns() as u16).max(24) + 12, 7), "", Focus::On);
    in_the_middle(canvas, inner, text, canvas.theme.strong(canvas.theme.accent));
}

fn gathering(canvas: &mut Canvas, area: Rect, shown: &PartyScene, names: &[&str]) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let waiting = shown.leader.map(|leader| lang.waiting_for_leader(leader)).unwrap_or_default();
    let line = match shown.party.state.role {
        PartyRole::Player => waiting,
        _ if names.len() < *PARTY_PLAYERS.start() => lang.party_needs(PARTY_PLAYERS.start()),
        PartyRole::Leader => String::new(),
        PartyRole::Onlooker => waiting,
    };
    canvas.line(area, 1, &lang.party_hold(shown).unwrap_or(line), theme.strong(theme.text), Align::Centre);
    let rest = large(canvas, rows(area, 3).1, &names.len().to_string(), area.height / 4);
    let inner = canvas.panel(rest, &lang.players_here(names.len()), Focus::On);
    crowd(canvas, inner, &Vec::from_iter(names.iter().rev().map(|name| name.to_string())));
}

/// What surrounds a round: how far the party has got, any news and the time. Gives the area inside.
fn frame(canvas: &mut Canvas, area: Rect, shown: &PartyScene) -> Rect {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let (top, rest) = rows(area, 1);
    let top = top.inner(Margin::new(1, 0));
    canvas.line(
        top,
        0,
        &lang.party_progress(shown).unwrap_or_default(),
        theme.strong(theme.accent),
        Align::Left,
    );
    let aside = lang.party_count(shown).or_else(|| standings::own_line(lang, shown));
    canvas.line(top, 0, &aside.unwrap_or_default(), theme.plain(), Align::Right);
    let (stage, foot) = rows(rest, rest.height - 2);
    canvas.line(foot, 0, &news(lang, shown).unwrap_or_default(), theme.strong(theme.accent), Align::Centre);
    let is_timed = !matches!(shown.scene, Scene::Ready | Scene::Marking);
    if let Some((left, allowed)) = shown.time.filter(|_| is_timed && shown.is_running()) {
        sequence::time_bar(canvas, foot, left, allowed);
        let count = seconds(canvas, shown);
        let count = if count < 60 { count.to_string() } else { text::clock(count) };
        canvas.put(
            centred(foot, foot.width * 3 / 4, 1).right() + 2,
            foot.y + 1,
            &count,
            theme.strong(theme.text),
        );
    }
    stage
}

fn captioned_frame(canvas: &mut Canvas, area: Rect, shown: &PartyScene, caption: &str) -> Rect {
    let (top, stage) = rows(frame(canvas, area, shown), 2);
    canvas.line(top, 1, caption, canvas.theme.strong(canvas.theme.text), Align::Centre);
    stage
}

/// Why nothing can be answered just now, if that needs saying.
pub(crate) fn news(lang: Lang, shown: &PartyScene) -> Option<String> {
    lang.party_hold(shown).or_else(|| match shown.scene {
        Scene::Racing if shown.party.has_answered() => Some(lang.stuck_in_race()),
        _ if shown.party.has_answered() => Some(lang.answer_is_in()),
        _ => shown.is_time_up().then(|| lang.time_is_up()),
    })
}

fn tiles<'a>(shown: &PartyScene, choices: &'a [String]) -> Vec<Tile<'a>> {
    let chosen = if let Some(Reply::Choice(at)) = shown.party.state.reply { Some(at) } else { None };
    let tile = |(at, text): (usize, &'a String)| Tile {
        text,
        sign: if chosen == Some(at) { "◄" } else { "" },
        is_faded: chosen.is_some_and(|chosen| chosen != at),
    };
    choices.iter().enumerate().map(tile).collect()
}

fn given_text<'a>(shown: &PartyScene<'a>) -> Option<&'a str> {
    if let Some(Reply::Text(text)) = &shown.party.state.reply { Some(text) } else { None }
}

/// The field, or what was sent from it, at the foot of an area. Gives the area above.
fn typed_answer(canvas: &mut Canvas, area: Rect, shown: &PartyScene, own: Answering) -> Rect {
    let Some(given) = given_text(shown) else {
        return answer_field(canvas, area, own.field, Focus::when(own.can_answer));
    };
    let (above, foot) = rows(area, area.height.saturating_sub(5));
    in_the_middle(canvas, foot, &canvas.lang.you_answered(given), canvas.theme.plain());
    above
}
