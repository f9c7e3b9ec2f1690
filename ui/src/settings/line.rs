//! The lines of the settings file. Each is a TOML document of its own, so a mistake costs only its line.

use toml_edit::{DocumentMut, Value};

/// `None` if it isn't TOML, even with quotes put around its value.
pub(super) fn parse(line: &str) -> Option<DocumentMut> {
    line.parse().ok().or_else(|| with_quotes(line)?.parse().ok())
}

/// The manual lets people write `language = vi`.
fn with_quotes(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let value = rest.split('#').next()?.trim();
    Some(format!("{key}={}", rest.replacen(value, &format!("\"{value}\""), 1)))
}

/// A value without its quotes or its comment.
pub(super) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from)
}

/// The line with another value, if it sets that key. Its spacing, its comment and its ending stay.
pub(super) fn changed(line: &str, key: &str, mut value: Value) -> Option<String> {
    let content = line.trim_end_matches(['\r', '\n']);
    let mut document = parse(content)?;
    let (_, item) = document.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
    let old = item.as_value_mut()?;
    *value.decor_mut() = old.decor().clone();
    *old = value;
    Some(document.to_string().trim_end_matches('\n').to_owned() + &line[content.len()..])
}
