//! What every screen looks like, in both languages, at any size and in any theme.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use ratatui::style::Color;

use super::tour::tour;
use crate::settings::ThemeName;
use crate::text::Lang;
use crate::tui::draw::{Depth, Theme};

/// Blanks out what comes from the real clock or from this machine.
fn steady(lang: Lang, name: &str, screen: &str) -> String {
    let blank = |line: &str, from: usize, count: usize| -> String {
        line.chars()
            .enumerate()
            .map(|(at, c)| if (from..from + count).contains(&at) { '_' } else { c })
            .collect()
    };
    let line = |line: &str| match line.chars().position(|c| c == ':') {
        _ if name == "export"
            && [lang.file(), ".parlor".into()].iter().any(|part| line.contains(&format!("{part}  "))) =>
        {
            blank(line, 30, 42)
        }
        Some(colon) if name.contains("achievements") && line.contains("4×4") => {
            blank(&blank(line, colon - 13, 16), 60, 6)
        }
        _ if name.contains("2048") && line.contains(" 0:") => {
            blank(line, line.chars().count() - line.rsplit(':').next().unwrap().chars().count(), 2)
        }
        _ => line.to_owned(),
    };
    // The rig's dates are in the future only until the real clock has passed them.
    let misdated = format!(", {}", lang.look_misdated(4));
    let screen = screen.replace(&misdated, &" ".repeat(misdated.chars().count()));
    screen.lines().map(|text| line(text) + "\n").collect()
}

/// A stop's name as a file's: "2048 on 4×4" gives `2048_on_4_4`.
fn file_name(name: &str) -> String {
    let name = name.replace('\'', "");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("_")
}

fn compare_pictures(lang: Lang, folder: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| {
        tour(lang, &mut |name, rig| {
            let picture = format!("==== {name}\n{}", steady(lang, name, &rig.screen()));
            insta::assert_snapshot!(file_name(name), picture);
        });
    });
}

#[test]
fn every_screen_in_english() {
    compare_pictures(Lang::En, "snapshots/english");
}

#[test]
fn every_screen_in_vietnamese() {
    compare_pictures(Lang::Vi, "snapshots/vietnamese");
}

#[test]
fn every_screen_draws_at_any_size_and_loses_nothing_when_too_small() {
    let mut random = StdRng::seed_from_u64(1);
    tour(Lang::En, &mut |name, rig| {
        let before = steady(Lang::En, name, &rig.screen());
        let edges =
            [(1, 1), (1, 160), (500, 1), (79, 24), (80, 23), (80, 24), (80, 160), (500, 24), (160, 48)];
        let others = [(); 4].map(|()| (random.random_range(80..=220), random.random_range(24..=70)));
        for depth in [Depth::True, Depth::None] {
            rig.app.theme = Theme::new(ThemeName::Dark, depth);
            for (width, height) in
                edges.into_iter().chain(others).chain((depth == Depth::True).then_some((500, 160)))
            {
                let text: String =
                    rig.frame(width, height).0.content.iter().map(|cell| cell.symbol()).collect();
                let asks = text.contains("window larger");
                assert!(asks == (width < 80 || height < 24) || width == 1, "{name} at {width}×{height}");
            }
        }
        assert_eq!(steady(Lang::En, name, &rig.screen()), before, "{name}");
    });
}

#[test]
fn themes_keep_to_what_the_terminal_has() {
    tour(Lang::En, &mut |name, rig| {
        let themes = [
            (ThemeName::Light, Depth::Indexed),
            (ThemeName::Dark, Depth::Sixteen),
            (ThemeName::Ascii, Depth::True),
            (ThemeName::Dark, Depth::None),
        ];
        for (theme, depth) in themes {
            rig.app.theme = Theme::new(theme, depth);
            for cell in [(80, 24), (160, 48)]
                .into_iter()
                .flat_map(|(width, height)| rig.frame(width, height).0.content)
            {
                let allowed = match depth {
                    // Every cell is painted, so the terminal's own colours never show through.
                    Depth::Indexed => matches!((cell.fg, cell.bg), (Color::Indexed(_), Color::Indexed(_))),
                    Depth::None => (cell.fg, cell.bg) == (Color::Reset, Color::Reset),
                    _ => {
                        let dark_or_light = matches!(
                            cell.fg,
                            Color::Reset | Color::Red | Color::Green | Color::Magenta | Color::Cyan
                        );
                        dark_or_light && cell.bg == Color::Reset
                    }
                };
                let ascii = cell.symbol().chars().all(|c| c.is_ascii() || c.is_alphabetic());
                assert!(
                    allowed && (ascii || theme != ThemeName::Ascii),
                    "{name} in {theme:?} {depth:?}: {cell:?}"
                );
            }
        }
    });
}

#[test]
fn only_a_screen_with_a_clock_asks_to_be_drawn_again() {
    let mut restless = Vec::new();
    tour(Lang::En, &mut |name, rig| {
        let note = rig.app.cx.note.take();
        let view = rig.app.cx.view();
        let timed = !view.arenas().is_empty()
            || view.watching().is_some()
            || view.is_playing()
            || view.live_party().is_some()
            || view.challenge().is_some()
            || !view.invites().is_empty();
        if rig.frame(80, 24).1.is_some() && !timed && !name.contains("2048") && !name.contains("projector") {
            restless.push(name.to_owned());
        }
        rig.app.cx.note = note;
    });
    assert_eq!(restless, ["practice, sequence"]);
}
