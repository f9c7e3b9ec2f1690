//! Reading a page as text.

use serde_json::Value;

/// What follows each `start`, up to the end of the attribute or string that it is in.
pub fn after<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// What a view holds once that cell of its board has a mark.
pub fn marked(cell: usize) -> String {
    format!("data-cell=\"{cell}\" class=")
}

/// Something on a page that can be pressed, submitted or chosen.
#[derive(Clone, Debug)]
pub struct Control {
    /// What the script sends for it.
    pub tap: Value,
    /// The names and values in that, with spaces between, less the name of the screen: `accept 1f0c…`.
    pub words: String,
}

impl Control {
    /// From the value of its attribute, which is JSON or one bare word.
    pub fn of(attribute: &str) -> Control {
        let text =
            attribute.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        let tap = if text.starts_with('{') {
            serde_json::from_str(&text).expect("it is JSON")
        } else {
            text.into()
        };
        let mut words = words_of(&tap);
        if words.len() > 1 && !["go", "choose", "pass", "cell", "swipe"].contains(&&*words[0]) {
            words.remove(0);
        }
        Control { tap, words: words.join(" ") }
    }
}

fn words_of(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, value)| [vec![name.clone()], words_of(value)].concat()).collect()
        }
        Value::Array(values) => values.iter().flat_map(words_of).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

/// All that a view offers.
pub fn controls(view: &str) -> Vec<Control> {
    let options = after(view, "<option value=\"").into_iter().filter(|value| value.starts_with('{'));
    after(view, "data-do=\"").into_iter().chain(options).map(Control::of).collect()
}

/// The first control whose words start so.
pub fn control(view: &str, start: &str) -> Option<Control> {
    controls(view).into_iter().find(|control| control.words.starts_with(start))
}

/// The first button whose text is that.
pub fn button(view: &str, text: &str) -> Option<Control> {
    let mut buttons = view.split("<button").skip(1).filter_map(|rest| rest.split("</button>").next());
    controls(
        buttons
            .find(|button| button.contains(&format!(">{text}<")) || button.ends_with(&format!(">{text}")))?,
    )
    .pop()
}
