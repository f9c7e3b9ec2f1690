//! `settings.toml` in the data folder. A mistake in it costs that line, and never the game.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use parlor_node::{FileError, Folder};

use crate::text::{self, Lang};

const FILE: &str = "settings.toml";
const MAX_BYTES: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThemeName {
    Dark,
    Light,
    ColourBlind,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Lang>,
    /// `None` is dark or light, by what the terminal tells of itself.
    pub(crate) theme: Option<ThemeName>,
    pub(crate) animations: bool,
    pub(crate) bell: bool,
    pub(crate) mouse: bool,
    pub(crate) chat: bool,
}

pub(crate) const LANGUAGES: [(&str, Option<Lang>); 3] =
    [("auto", None), ("en", Some(Lang::En)), ("vi", Some(Lang::Vi))];
pub(crate) const THEMES: [(&str, Option<ThemeName>); 5] = [
    ("auto", None),
    ("dark", Some(ThemeName::Dark)),
    ("light", Some(ThemeName::Light)),
    ("colour-blind", Some(ThemeName::ColourBlind)),
    ("ascii", Some(ThemeName::Ascii)),
];
const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];

impl Default for Settings {
    fn default() -> Settings {
        Settings { language: None, theme: None, animations: true, bell: true, mouse: true, chat: true }
    }
}

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Unreadable,
    Syntax(usize),
    Unknown(usize, String),
    /// The line, the setting, and the values that it can have.
    Value(usize, String, String),
}

impl Mistake {
    pub(crate) fn describe(&self) -> String {
        match self {
            Mistake::Unreadable => text::settings_unreadable(FILE),
            Mistake::Syntax(line) => text::settings_syntax(FILE, line),
            Mistake::Unknown(line, name) => text::settings_unknown(FILE, line, name),
            Mistake::Value(line, name, values) => text::settings_value(FILE, line, name, values),
        }
    }
}

fn choices<T>(values: &[(&str, T)]) -> String {
    Vec::from_iter(values.iter().map(|(name, _)| *name)).join(", ")
}

fn pick<T: Copy>(setting: &mut T, values: &[(&str, T)], given: &str) -> Result<(), String> {
    *setting = values.iter().find(|(name, _)| *name == given).ok_or_else(|| choices(values))?.1;
    Ok(())
}

fn line<T: PartialEq>(key: &str, values: &[(&str, T)], value: T) -> String {
    let name = values.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name);
    format!("{:<24}# {}\n", format!("{key} = \"{name}\""), choices(values))
}

/// Decodes text as Notepad saves it: UTF-8 or UTF-16, with or without a byte order mark.
fn decode(bytes: &[u8]) -> String {
    let unmarked = match bytes {
        [0, ..] => encoding_rs::UTF_16BE,
        [_, 0, ..] => encoding_rs::UTF_16LE,
        _ => encoding_rs::UTF_8,
    };
    let text = unmarked.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(['“', '”'], "\"").replace('\u{a0}', " ").replace(['\u{feff}', '\u{1a}'], "")
}

impl Settings {
    pub(crate) fn load(folder: &Path) -> (Settings, Vec<Mistake>) {
        let mut bytes = Vec::new();
        match File::open(folder.join(FILE)).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        {
            Ok(size) if size as u64 <= MAX_BYTES => Settings::parse(&decode(&bytes)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Default::default()
            }
            _ => (Settings::default(), vec![Mistake::Unreadable]),
        }
    }

    /// Every setting is one line, so each line is read by itself.
    fn parse(text: &str) -> (Settings, Vec<Mistake>) {
        let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
        for (line, number) in text.lines().zip(1..) {
            let Ok(table) = line.parse::<toml::Table>() else {
                mistakes.push(Mistake::Syntax(number));
                continue;
            };
            for (key, value) in table {
                let given = value.as_str().map(|text| text.trim().to_lowercase().replace("color", "colour"));
                let given = given.or(value.as_bool().map(|on| on.to_string())).unwrap_or_default();
                let picked = match key.to_lowercase().as_str() {
                    "language" => pick(&mut settings.language, &LANGUAGES, &given),
                    "theme" => pick(&mut settings.theme, &THEMES, &given),
                    "animations" => pick(&mut settings.animations, &SWITCH, &given),
                    "bell" => pick(&mut settings.bell, &SWITCH, &given),
                    "mouse" => pick(&mut settings.mouse, &SWITCH, &given),
                    "chat" => pick(&mut settings.chat, &SWITCH, &given),
                    _ => {
                        mistakes.push(Mistake::Unknown(number, key));
                        continue;
                    }
                };
                mistakes.extend(picked.err().map(|values| Mistake::Value(number, key, values)));
            }
        }
        (settings, mistakes)
    }

    /// Writes the file anew. One that has mistakes is copied first, so no edit is lost.
    pub(crate) fn save(&self, folder: &Folder) -> Result<(), FileError> {
        let path = folder.path().join(FILE);
        if !Settings::load(folder.path()).1.is_empty() {
            let copies = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
            let copy = copies.into_iter().find(|copy| !copy.exists()).unwrap_or_default();
            fs::copy(&path, &copy).map_err(|error| FileError::Io(copy, error))?;
        }
        let Settings { language, theme, animations, bell, mouse, chat } = *self;
        let switches = format!("animations = {animations}\nbell = {bell}\nmouse = {mouse}\nchat = {chat}\n");
        folder.write(
            FILE,
            &(line("language", &LANGUAGES, language) + &line("theme", &THEMES, theme) + &switches),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHOSEN: Settings = Settings {
        language: Some(Lang::Vi),
        theme: Some(ThemeName::ColourBlind),
        animations: false,
        bell: true,
        mouse: true,
        chat: false,
    };

    #[test]
    fn it_reads_back_however_notepad_saved_it() {
        let dir = tempfile::tempdir().unwrap();
        CHOSEN.save(&Folder::lock(dir.path()).unwrap()).unwrap();
        let saved = fs::read_to_string(dir.path().join(FILE)).unwrap();
        assert!(saved.parse::<toml::Table>().is_ok());
        let crlf = format!("# Cài đặt\n{saved}").replace('\n', "\r\n");
        for text in [crlf.clone(), format!("\u{feff}{crlf}")] {
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                fs::write(dir.path().join(FILE), bytes).unwrap();
                assert_eq!(Settings::load(dir.path()), (CHOSEN, vec![]));
            }
        }
    }

    #[test]
    fn a_mistake_is_named_by_line_and_the_rest_still_counts() {
        let (settings, mistakes) =
            Settings::parse("theme = \"pink\"\n\nbell false\nlanguage = \"VI\"\nsound = true");
        assert_eq!(settings, Settings { language: Some(Lang::Vi), ..Settings::default() });
        let value = Mistake::Value(1, "theme".into(), choices(&THEMES));
        assert_eq!(mistakes, [value, Mistake::Syntax(3), Mistake::Unknown(5, "sound".into())]);
    }

    #[test]
    fn saving_over_a_damaged_file_keeps_a_copy() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join(FILE), "theme = \"li").unwrap();
        CHOSEN.save(&Folder::lock(dir.path()).unwrap()).unwrap();
        assert_eq!(fs::read(dir.path().join("settings.toml.damaged-1")).unwrap(), b"theme = \"li");
        assert_eq!(Settings::load(dir.path()), (CHOSEN, vec![]));
    }
}
