//! What a key or a click asks for, and the table that gives a screen its keys.

/// Something that the player asks of a screen, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Act {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Back,
    Tab,
    BackTab,
    /// A letter or digit from the screen's table of keys.
    Key(char),
    /// Text for the field that has the cursor.
    Type(char),
    Erase,
    /// Empties that field.
    Clear,
    /// A click on a row or a cell.
    Pick(usize),
    /// A click on something in a screen's second list, or a tab.
    Choose(usize),
    /// What a dialog that the screen opened was answered with.
    Answer(char),
    /// A click on something that only covers what lies below it.
    Nothing,
    Help,
    Accept,
    Decline,
    Quit,
}

/// A line of a screen's table of keys, which feeds the handling, the footer and the help.
pub(crate) struct Binding {
    pub(crate) act: Act,
    pub(crate) label: String,
    /// Whether the footer leaves it out, since the screen shows it elsewhere.
    pub(crate) quiet: bool,
}

pub(crate) fn bind(act: Act, label: String) -> Binding {
    Binding { act, label, quiet: false }
}

pub(crate) fn key(key: char, label: String) -> Binding {
    bind(Act::Key(key), label)
}

impl Binding {
    pub(crate) fn quiet(self) -> Binding {
        Binding { quiet: true, ..self }
    }
}

impl Act {
    /// The key's name. An arrow stands for its group.
    pub(crate) fn name(self) -> String {
        let name = match self {
            Act::Key(' ') => "Space",
            Act::Key(key) | Act::Answer(key) => return key.to_string(),
            Act::Up => "←↑↓→",
            Act::Down => "↑↓",
            Act::Left | Act::Right => "←→",
            Act::Home => "Home End",
            Act::Enter => "Enter",
            Act::Back => "Esc",
            Act::Tab => "Tab",
            Act::Accept => "Ctrl+Y",
            Act::Decline => "Ctrl+N",
            Act::Quit => "Ctrl+C",
            _ => "",
        };
        name.to_owned()
    }
}
