//! `settings.toml` in the data folder. A mistake in it costs that line, and never the game.

mod file;
mod line;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::Path;

use file::TextFile;
use parlor_node::FileError;
use parlor_protocol::limits::MAX_RECORDS;
use toml_edit::Value;

use crate::text::Lang;

const FILE: &str = "settings.toml";
/// A file of something else would have a mistake on every line.
pub(crate) const MISTAKES_SHOWN: usize = 5;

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
    /// The limit of each replica.
    pub(crate) max_records: usize,
}

/// One of the [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Theme,
    Animations,
    Bell,
    Mouse,
    Chat,
    MaxRecords,
}

impl Setting {
    pub(crate) const ALL: [Setting; 7] = [
        Setting::Language,
        Setting::Theme,
        Setting::Animations,
        Setting::Bell,
        Setting::Mouse,
        Setting::Chat,
        Setting::MaxRecords,
    ];

    fn key(self) -> &'static str {
        match self {
            Setting::Language => "language",
            Setting::Theme => "theme",
            Setting::Animations => "animations",
            Setting::Bell => "bell",
            Setting::Mouse => "mouse",
            Setting::Chat => "chat",
            Setting::MaxRecords => "max_records",
        }
    }

    fn named(key: &str) -> Option<Setting> {
        Setting::ALL.into_iter().find(|setting| setting.key().eq_ignore_ascii_case(key))
    }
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
pub(crate) const RECORD_LIMITS: [(&str, usize); 4] =
    [("2000000", MAX_RECORDS), ("4000000", 4_000_000), ("8000000", 8_000_000), ("16000000", 16_000_000)];
const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: None,
            animations: true,
            bell: true,
            mouse: true,
            chat: true,
            max_records: MAX_RECORDS,
        }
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
    pub(crate) fn describe(&self, lang: Lang) -> String {
        match self {
            Mistake::Unreadable => lang.settings_unreadable(FILE),
            Mistake::Syntax(line) => lang.settings_syntax(FILE, line),
            Mistake::Unknown(line, name) => lang.settings_unknown(FILE, line, name),
            Mistake::Value(line, name, values) => lang.settings_value(FILE, line, name, values),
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

fn name_of<T: PartialEq>(values: &[(&str, T)], value: T) -> Value {
    values.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name).into()
}

impl Settings {
    pub(crate) fn load(folder: &Path) -> (Settings, Vec<Mistake>) {
        match TextFile::read(&folder.join(FILE)) {
            Ok(file) => Settings::parse(&file.text),
            Err(error) if error.kind() == ErrorKind::NotADirectory => Default::default(),
            Err(_) => (Settings::default(), vec![Mistake::Unreadable]),
        }
    }

    fn parse(text: &str) -> (Settings, Vec<Mistake>) {
        let mut settings = Settings::default();
        let mut mistakes = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let Some(document) = line::parse(line) else {
                mistakes.push(Mistake::Syntax(number));
                continue;
            };
            for (key, item) in document.iter() {
                let given = item.as_value().map(line::as_text).unwrap_or_default();
                match Setting::named(key).map(|setting| settings.set(setting, &given)) {
                    None => mistakes.push(Mistake::Unknown(number, key.to_owned())),
                    Some(Err(values)) => mistakes.push(Mistake::Value(number, key.to_owned(), values)),
                    Some(Ok(())) => {}
                }
            }
        }
        (settings, mistakes)
    }

    /// The error lists the values that the setting can have.
    fn set(&mut self, setting: Setting, value: &str) -> Result<(), String> {
        let given = value.trim().to_lowercase().replace("color", "colour");
        match setting {
            Setting::Language => pick(&mut self.language, &LANGUAGES, &given),
            Setting::Theme => pick(&mut self.theme, &THEMES, &given),
            Setting::Animations => pick(&mut self.animations, &SWITCH, &given),
            Setting::Bell => pick(&mut self.bell, &SWITCH, &given),
            Setting::Mouse => pick(&mut self.mouse, &SWITCH, &given),
            Setting::Chat => pick(&mut self.chat, &SWITCH, &given),
            Setting::MaxRecords => {
                pick(&mut self.max_records, &RECORD_LIMITS, &given.replace([' ', ',', '.', '_'], ""))
            }
        }
    }

    fn value(&self, setting: Setting) -> Value {
        match setting {
            Setting::Language => name_of(&LANGUAGES, self.language),
            Setting::Theme => name_of(&THEMES, self.theme),
            Setting::Animations => self.animations.into(),
            Setting::Bell => self.bell.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Chat => self.chat.into(),
            Setting::MaxRecords => (self.max_records as i64).into(),
        }
    }

    fn entry(&self, setting: Setting) -> String {
        format!("{} = {}", setting.key(), self.value(setting))
    }

    /// What a new file holds: every setting, for whoever wants to edit it.
    fn new_file(&self) -> String {
        let line = |setting| match setting {
            Setting::Language => format!("{:<24}# {}\n", self.entry(setting), choices(&LANGUAGES)),
            Setting::Theme => format!("{:<24}# {}\n", self.entry(setting), choices(&THEMES)),
            Setting::MaxRecords => format!("{:<24}# {}\n", self.entry(setting), choices(&RECORD_LIMITS)),
            _ => self.entry(setting) + "\n",
        };
        Setting::ALL.map(line).concat()
    }

    /// Changes one value in the file, or adds a line for it. Every other byte stays.
    pub(crate) fn save(&self, changed: Setting, folder: &Path) -> Result<(), FileError> {
        let path = folder.join(FILE);
        let saved = TextFile::read(&path).and_then(|file| file.write(&self.edit(&file.text, changed)));
        saved.map_err(|error| FileError::Io(path, error))
    }

    fn edit(&self, text: &str, changed: Setting) -> String {
        if text.is_empty() {
            return self.new_file();
        }
        let mut lines = Vec::from_iter(text.split_inclusive('\n').map(String::from));
        // Of two lines for one setting, the last counts.
        for line in lines.iter_mut().rev() {
            if let Some(new) = line::changed(line, changed.key(), self.value(changed)) {
                *line = new;
                return lines.concat();
            }
        }
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if text.ends_with('\n') { "" } else { ending };
        format!("{text}{gap}{}{ending}", self.entry(changed))
    }
}
