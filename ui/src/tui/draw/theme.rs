//! Colours, and how they fall back on terminals that have fewer.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

use crate::settings::ThemeName;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    /// The sixteen of Windows' old console, which takes no escape sequences.
    OldConsole,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// `told` is what the system says of its console, where it does.
    pub(crate) fn detect(variable: impl Fn(&str) -> Option<String>, told: Option<Depth>) -> Depth {
        let holds = |name, part| variable(name).is_some_and(|value| value.contains(part));
        if variable("NO_COLOR").is_some_and(|value| !value.is_empty()) || holds("TERM", "dumb") {
            Depth::None
        } else if let Some(depth) = told {
            depth
        } else if holds("COLORTERM", "truecolor") || holds("COLORTERM", "24bit") || holds("TERM", "direct") {
            Depth::True
        } else if holds("TERM", "256") {
            Depth::Indexed
        } else {
            Depth::Sixteen
        }
    }
}

/// With many colours a theme paints every cell, so the terminal's own background never matters.
/// With few it draws outlines on that background, in colours that read on dark and on light.
#[derive(Clone, Debug)]
pub(crate) struct Theme {
    depth: Depth,
    name: ThemeName,
    pub(crate) solid: bool,
    pub(crate) back: Color,
    pub(crate) raised: Color,
    pub(crate) chosen: Color,
    pub(crate) line: Color,
    pub(crate) text: Color,
    pub(crate) dim: Color,
    pub(crate) accent: Color,
    pub(crate) good: Color,
    pub(crate) bad: Color,
    /// X and O.
    pub(crate) marks: [Color; 2],
    /// The two shades of a board's cells.
    pub(crate) cells: [Color; 2],
    pub(crate) last: Color,
}

const DARK: [u32; 14] = [
    0x1a1b20, 0x2b2d35, 0x3a4a63, 0x4c505c, 0xe6e4dd, 0x9da1ac, 0xf2b84b, 0x7fd18a, 0xff8078, 0xff8a6b,
    0x62c4f5, 0x31343d, 0x2a2c34, 0x595238,
];
const LIGHT: [u32; 14] = [
    0xfaf8f2, 0xe9e4d8, 0xc6dcf5, 0xb5ae9d, 0x2b2a28, 0x66625a, 0x935600, 0x1d7033, 0xb8281f, 0xc23b1c,
    0x1565b0, 0xe9e2d2, 0xdfd7c4, 0xf5e49c,
];
/// 2 to 2048 go from cream through orange to gold, and those after through cooler colours.
const TILES: [u32; 18] = [
    0xefe7db, 0xecd9b4, 0xf3b377, 0xf3955a, 0xf07a5a, 0xd6452b, 0xefd884, 0xedcb5c, 0xe8bb3a, 0xe0a820,
    0xffd21f, 0x6fcf97, 0x1f7f6b, 0x5ab4e8, 0x3560c0, 0x8450c8, 0xb83c8c, 0x55505c,
];
/// Blues and yellows that also differ in lightness.
const SAFE_TILES: [u32; 18] = [
    0xf2f2f2, 0xcfe3f2, 0x9ccbee, 0x56b4e9, 0x0f6fb0, 0x1a4680, 0xfaf3b0, 0xf0e442, 0xe6b422, 0xe69500,
    0xb04e00, 0xe8b5d2, 0xcc79a7, 0x85406a, 0x8fdcc5, 0x00775a, 0xb5b5b5, 0x555555,
];
/// A question's choices: red, blue, yellow, green, purple and teal. Each also has a shape.
const CHOICES: [u32; 6] = [0xc62f3e, 0x1f63c6, 0xf0b429, 0x1f7a3a, 0x7b3fb8, 0x0b6f7c];

impl Theme {
    pub(crate) fn new(name: ThemeName, depth: Depth) -> Theme {
        let solid = matches!(depth, Depth::Indexed | Depth::True) && name != ThemeName::Ascii;
        let mut colours = if name == ThemeName::Light { LIGHT } else { DARK }.map(Color::from_u32);
        if !solid {
            colours = [Color::Reset; 14];
            if depth != Depth::None {
                colours[6..11].copy_from_slice(&[
                    Color::Magenta,
                    Color::Green,
                    Color::Red,
                    Color::Red,
                    Color::Cyan,
                ]);
            }
        }
        let [back, raised, chosen, line, text, dim, accent, mut good, mut bad, mut x, o, cell, shade, last] =
            colours;
        if name == ThemeName::ColourBlind && depth != Depth::None {
            let (blue, orange) = if solid {
                (Color::from_u32(0x6cc0f0), Color::from_u32(0xffa630))
            } else {
                (Color::Cyan, Color::Red)
            };
            good = blue;
            bad = orange;
            x = orange;
        }
        Theme {
            depth,
            name,
            solid,
            back,
            raised,
            chosen,
            line,
            text,
            dim,
            accent,
            good,
            bad,
            marks: [x, o],
            cells: [cell, shade],
            last,
        }
    }

    /// Whether it has no blocks to draw with.
    pub(crate) fn is_ascii(&self) -> bool {
        self.name == ThemeName::Ascii
    }

    pub(crate) fn plain(&self) -> Style {
        Style::new().fg(self.text)
    }

    pub(crate) fn faint(&self) -> Style {
        Style::new().fg(self.dim)
    }

    pub(crate) fn strong(&self, colour: Color) -> Style {
        Style::new().fg(colour).add_modifier(Modifier::BOLD)
    }

    /// A background, or reverse video where there are no backgrounds.
    pub(crate) fn ground(&self, colour: Color) -> Style {
        if self.solid { Style::new().bg(colour) } else { Style::new().add_modifier(Modifier::REVERSED) }
    }

    /// A 2048 tile's colour, and that of its digits.
    pub(crate) fn tile(&self, value: u64) -> (Color, Color) {
        let at = (value.max(2).ilog2() as usize - 1).min(TILES.len() - 1);
        if !self.solid {
            let colours = [self.text, self.marks[1], self.good, self.bad, self.accent];
            return (colours[at % colours.len()], self.text);
        }
        let face =
            Color::from_u32(if self.name == ThemeName::ColourBlind { SAFE_TILES[at] } else { TILES[at] });
        (face, ink_on(face))
    }

    /// The colour of a question's choice, by its position from 0, and that of its words.
    pub(crate) fn choice(&self, at: usize) -> (Color, Color) {
        if !self.solid {
            let colours = [self.marks[0], self.marks[1], self.text, self.good, self.accent];
            return (colours[at % colours.len()], self.text);
        }
        let face = Color::from_u32(CHOICES[at % CHOICES.len()]);
        (face, ink_on(face))
    }

    /// Brings a finished frame within what the terminal and the theme allow. `fade` is how far
    /// a new screen has come in, from 0 to 1.
    pub(crate) fn finish(&self, buffer: &mut Buffer, fade: f32) {
        for cell in &mut buffer.content {
            if self.name == ThemeName::Ascii
                && let Some(plain) = cell.symbol().chars().next().and_then(ascii)
            {
                cell.set_char(plain);
            }
            if self.depth == Depth::OldConsole {
                suit_old_console(cell);
            }
            for colour in [&mut cell.fg, &mut cell.bg] {
                if fade < 1.0 {
                    *colour = blend(self.back, *colour, fade);
                }
                if let (Depth::Indexed, Color::Rgb(red, green, blue)) = (self.depth, *colour) {
                    *colour = Color::Indexed(nearest_of_256([red, green, blue]));
                }
            }
        }
    }
}

fn ink_on(face: Color) -> Color {
    Color::from_u32(if luminance(face) > 0.21 { 0x241f1a } else { 0xffffff })
}

/// The old console has no reverse video. Its dark colours are hard to read on its background,
/// and under PowerShell dark magenta is that background.
fn suit_old_console(cell: &mut Cell) {
    if cell.modifier.contains(Modifier::REVERSED) {
        cell.modifier.remove(Modifier::REVERSED);
        cell.set_fg(Color::Black).set_bg(Color::Gray);
        return;
    }
    cell.fg = match cell.fg {
        Color::Magenta => Color::LightMagenta,
        Color::Green => Color::LightGreen,
        Color::Red => Color::LightRed,
        Color::Cyan => Color::LightCyan,
        other => other,
    };
}

/// The colour that lies `share` of the way from one to another.
pub(crate) fn blend(from: Color, to: Color, share: f32) -> Color {
    let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u8;
    match (from, to) {
        (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) => {
            Color::Rgb(mix(r, red), mix(g, green), mix(b, blue))
        }
        _ => to,
    }
}

/// Relative luminance, near enough to WCAG's.
fn luminance(colour: Color) -> f32 {
    let Color::Rgb(red, green, blue) = colour else { return 0.0 };
    let linear = |channel: u8| (f32::from(channel) / 255.0).powf(2.2);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// The nearest of xterm's colour cube and grey ramp. A tinted colour keeps to the cube, or all
/// the dark highlights would turn the same grey.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let least = rgb[0].min(rgb[1]).min(rgb[2]);
    let most = rgb[0].max(rgb[1]).max(rgb[2]);
    let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
    match mean {
        _ if most - least > 30 => {
            let [red, green, blue] =
                rgb.map(|channel| if channel < 64 { 0 } else { (channel.max(75) - 35) / 40 });
            16 + 36 * red + 6 * green + blue
        }
        243.. => 231,
        _ => 232 + (mean.saturating_sub(3) / 10) as u8,
    }
}

fn ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '█' => '#',
        '▀' => '"',
        '▄' => 'm',
        '─' | '━' | '·' => '-',
        '│' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '►' | '→' => '>',
        '◄' | '←' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '●' | '•' => '*',
        '○' => 'o',
        '√' => '+',
        '×' => 'x',
        '–' => '-',
        '…' | '░' => '.',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
        (a / b).max(b / a)
    }

    #[test]
    fn every_theme_is_readable() {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            let theme = Theme::new(name, Depth::True);
            for ink in [theme.text, theme.dim, theme.accent, theme.good, theme.bad] {
                assert!(
                    contrast(ink, theme.back) > 4.5 && contrast(ink, theme.raised) > 4.0,
                    "{name:?} {ink}"
                );
            }
            for ground in [theme.cells[0], theme.cells[1], theme.last, theme.chosen] {
                assert!(theme.marks.iter().all(|mark| contrast(*mark, ground) > 3.0), "{name:?} {ground}");
            }
            for (face, ink) in (0..CHOICES.len()).map(|at| theme.choice(at)) {
                assert!(contrast(face, ink) > 4.5, "{name:?} {face}");
            }
            let tiles = Vec::from_iter((1..=18).map(|exponent| theme.tile(1 << exponent)));
            for (at, (face, ink)) in tiles.iter().enumerate() {
                assert!(
                    contrast(*face, *ink) > 4.0 && !tiles[..at].contains(&(*face, *ink)),
                    "{name:?} {face}"
                );
            }
        }
    }

    #[test]
    fn highlights_survive_256_colours() {
        for name in [ThemeName::Dark, ThemeName::Light] {
            let theme = Theme::new(name, Depth::Indexed);
            let mut indexes =
                [theme.back, theme.cells[0], theme.cells[1], theme.last, theme.chosen].map(|colour| {
                    match colour {
                        Color::Rgb(red, green, blue) => nearest_of_256([red, green, blue]),
                        _ => 0,
                    }
                });
            indexes.sort_unstable();
            assert!(indexes.windows(2).all(|pair| pair[0] != pair[1]), "{name:?} {indexes:?}");
        }
    }

    #[test]
    fn the_old_console_gets_colours_that_it_has() {
        let depth =
            Depth::detect(|name| (name == "COLORTERM").then(|| "24bit".into()), Some(Depth::OldConsole));
        let theme = Theme::new(ThemeName::Dark, depth);
        let mut buffer = Buffer::with_lines(["ab"]);
        buffer[(0, 0)].set_style(theme.strong(theme.accent));
        buffer[(1, 0)].set_style(theme.ground(theme.chosen));
        theme.finish(&mut buffer, 1.0);
        let colours = Vec::from_iter(buffer.content.iter().map(|cell| (cell.fg, cell.bg)));
        assert_eq!(colours, [(Color::LightMagenta, Color::Reset), (Color::Black, Color::Gray)]);
        assert_eq!(Depth::detect(|_| None, Some(Depth::True)), Depth::True);
    }

    #[test]
    fn the_environment_tells_the_depth() {
        let depth = |pairs: &[(&str, &str)]| {
            Depth::detect(|name| Some(pairs.iter().find(|pair| pair.0 == name)?.1.to_owned()), None)
        };
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::None);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "")]), Depth::True);
        assert_eq!(depth(&[("TERM", "xterm-256color")]), Depth::Indexed);
        assert_eq!(depth(&[("TERM", "linux")]), Depth::Sixteen);
    }
}
