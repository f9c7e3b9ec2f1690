//! The settings, each of which applies and is saved at once.

use ratatui::layout::Rect;

use super::form::{draw_choices, turn};
use crate::settings::{LANGUAGES, RECORD_LIMITS, Setting, THEMES, ThemeName};
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Canvas, Focus, centred, rows};
use crate::tui::widgets::list::Selection;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    selection: Selection,
}

fn save(cx: &mut Context, changed: Setting) {
    cx.apply_settings();
    if let Err(error) = cx.settings.save(changed, cx.node.folder().path()) {
        cx.warn(error);
    }
}

pub(crate) fn switch_language(cx: &mut Context) {
    cx.lang = cx.lang.other();
    cx.settings.language = Some(cx.lang);
    save(cx, Setting::Language);
}

/// In the order of [`Setting::ALL`].
fn lines(cx: &Context) -> [(String, String); Setting::ALL.len()] {
    let lang = cx.lang;
    let settings = cx.settings;
    let switch = |on| if on { lang.on() } else { lang.off() };
    let language = match settings.language {
        None => lang.automatic(),
        Some(Lang::En) => "English".to_owned(),
        Some(Lang::Vi) => "Tiếng Việt".to_owned(),
    };
    let theme = match settings.theme {
        None => lang.automatic(),
        Some(ThemeName::Dark) => lang.theme_dark(),
        Some(ThemeName::Light) => lang.theme_light(),
        Some(ThemeName::ColourBlind) => lang.theme_colour_blind(),
        Some(ThemeName::Ascii) => lang.theme_ascii(),
    };
    [
        (lang.setting_language(), language),
        (lang.setting_theme(), theme),
        (lang.setting_animations(), switch(settings.animations)),
        (lang.setting_bell(), switch(settings.bell)),
        (lang.setting_mouse(), switch(settings.mouse)),
        (lang.chat(), switch(settings.chat)),
        (lang.setting_records(), lang.millions(settings.max_records / 1_000_000)),
    ]
}

fn cycle<T: Copy + PartialEq>(value: &mut T, values: &[(&str, T)], act: Act) {
    let at = values.iter().position(|(_, listed)| listed == value).unwrap_or(0);
    *value = values[turn(at, values.len(), act)].1;
}

impl Screen for SettingsScreen {
    fn title(&self, cx: &Context) -> String {
        cx.lang.settings()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![bind(Act::Down, lang.choose()), bind(Act::Left, lang.change()), bind(Act::Back, lang.back())]
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_settings()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lines = lines(cx);
        let inner =
            canvas.panel(centred(area, 60, 2 * lines.len() as u16 + 3), &cx.lang.settings(), Focus::On);
        draw_choices(canvas, rows(inner, 1).1.rows().step_by(2), &lines, self.selection.at);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let act = match act {
            Act::Back => return cx.close(),
            Act::Enter => Act::Right,
            Act::Left | Act::Right => act,
            Act::Choose(arrow) => {
                self.selection.at = arrow / 2;
                act
            }
            _ => {
                self.selection.steer(act, lines(cx).len());
                return;
            }
        };
        let settings = &mut cx.settings;
        let changed = Setting::ALL[self.selection.at];
        match changed {
            Setting::Language => {
                cycle(&mut settings.language, &LANGUAGES, act);
                cx.lang = settings.language.unwrap_or_else(Lang::of_system);
            }
            Setting::Theme => cycle(&mut settings.theme, &THEMES, act),
            Setting::Animations => settings.animations = !settings.animations,
            Setting::Bell => settings.bell = !settings.bell,
            Setting::Mouse => settings.mouse = !settings.mouse,
            Setting::Chat => settings.chat = !settings.chat,
            Setting::MaxRecords => {
                cycle(&mut settings.max_records, &RECORD_LIMITS, act);
                cx.say(cx.lang.at_next_start());
            }
        }
        save(cx, changed);
    }
}
