use std::fs;

use super::*;
use crate::text::Lang;

const CHOSEN: Settings = Settings {
    language: Some(Lang::Vi),
    theme: Some(ThemeName::ColourBlind),
    animations: false,
    bell: true,
    mouse: true,
    chat: false,
    max_records: MAX_RECORDS,
};

/// The text in UTF-8 with a byte order mark and without, and in both orders of UTF-16.
fn as_notepad_saves(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// What a file holds once the language has been changed to Vietnamese.
fn with_vietnamese(before: &[u8]) -> Vec<u8> {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(FILE), before).unwrap();
    CHOSEN.save(Setting::Language, dir.path()).unwrap();
    assert_eq!(Settings::load(dir.path()).0.language, Some(Lang::Vi));
    fs::read(dir.path().join(FILE)).unwrap()
}

#[test]
fn it_reads_back_however_notepad_saved_it() {
    let dir = tempfile::tempdir().unwrap();
    CHOSEN.save(Setting::Chat, dir.path()).unwrap();
    let saved = fs::read_to_string(dir.path().join(FILE)).unwrap();
    assert!(toml_edit::Document::parse(&saved).is_ok());
    for bytes in as_notepad_saves(&format!("# Cài đặt\n{saved}").replace('\n', "\r\n")) {
        fs::write(dir.path().join(FILE), bytes).unwrap();
        assert_eq!(Settings::load(dir.path()), (CHOSEN, vec![]));
    }
}

#[test]
fn a_mistake_is_named_by_line_and_the_rest_still_counts() {
    let (settings, mistakes) =
        Settings::parse("theme = \"pink\"\r\n\nbell false\nlanguage = \"VI\"\nsound = true");
    assert_eq!(settings, Settings { language: Some(Lang::Vi), ..Settings::default() });
    let value = Mistake::Value(1, "theme".into(), choices(&THEMES));
    assert_eq!(mistakes, [value, Mistake::Syntax(3), Mistake::Unknown(5, "sound".into())]);
}

#[test]
fn a_number_may_have_its_thousands_apart() {
    for typed in ["4000000", "4_000_000", "4,000,000", "4.000.000", "4 000 000", "\"4000000\""] {
        let (settings, mistakes) = Settings::parse(&format!("max_records = {typed}"));
        assert_eq!((settings.max_records, mistakes), (4_000_000, vec![]), "{typed}");
    }
}

#[test]
fn a_word_needs_no_quotes() {
    let text = "language = vi\ntheme=colour-blind # mine\nanimations = False\nchat = false";
    assert_eq!(Settings::parse(text), (CHOSEN, vec![]));
    assert_eq!(
        Settings::parse("language = tiếng việt").1,
        [Mistake::Value(1, "language".into(), choices(&LANGUAGES))]
    );
}

#[test]
fn only_the_changed_value_changes() {
    let cases = [
        ("# Lớp 10A 😀\r\nchat=true\r\n  Language  = 'auto'  # đừng sửa\r\nbell false", "'auto'", "\"vi\""),
        ("language = auto# bare\r\nsound = 3\n", "auto", "\"vi\""),
        ("language = \"en\"\nlanguage = 7\n", "7", "\"vi\""),
        ("# language = \"en\"\r\nbell = false\r\n", "false\r\n", "false\r\nlanguage = \"vi\"\r\n"),
        ("language = \"e", "\"e", "\"e\nlanguage = \"vi\"\n"),
        ("[language]\r\n", "\r\n", "\r\nlanguage = \"vi\"\r\n"),
    ];
    for (text, old, new) in cases {
        for (before, after) in as_notepad_saves(text).iter().zip(as_notepad_saves(&text.replace(old, new))) {
            assert_eq!(with_vietnamese(before), after, "{text:?}");
        }
    }
}

#[test]
fn a_comment_in_a_code_page_keeps_its_bytes() {
    let saved = with_vietnamese(b"# C\xe0i \xf0\xe3\xf2t\nlanguage = \"Vi\xea\xf2t\" # \xfd\n");
    assert_eq!(saved, b"# C\xe0i \xf0\xe3\xf2t\nlanguage = \"vi\" # \xfd\n");
}

#[test]
fn a_file_too_large_to_read_is_left_alone() {
    let (dir, text) = (tempfile::tempdir().unwrap(), "# a note\n".repeat(10_000));
    fs::write(dir.path().join(FILE), &text).unwrap();
    assert!(matches!(CHOSEN.save(Setting::Bell, dir.path()), Err(FileError::Io(..))));
    assert_eq!(fs::read_to_string(dir.path().join(FILE)).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn the_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dir = tempfile::tempdir().unwrap();
    let [link, real, twin] = [FILE, "dotfile", "twin"].map(|name| dir.path().join(name));
    fs::write(&real, "chat = true\n").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    fs::hard_link(&real, &twin).unwrap();
    symlink(&real, &link).unwrap();
    CHOSEN.save(Setting::Chat, dir.path()).unwrap();
    assert_eq!(fs::read_link(&link).unwrap(), real);
    assert_eq!(fs::read_to_string(&twin).unwrap(), "chat = false\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o664);
    assert_eq!(dir.path().read_dir().unwrap().count(), 3);
}
