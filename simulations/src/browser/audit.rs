//! What must hold on every page.

use serde_json::{Value, json};

use super::window::Browser;

/// The roles that mean nothing to a screen reader without a name.
const NAMED_ROLES: [&str; 12] = [
    "button",
    "checkbox",
    "combobox",
    "dialog",
    "DisclosureTriangle",
    "image",
    "link",
    "radio",
    "searchbox",
    "slider",
    "spinbutton",
    "textbox",
];
const FOREIGN: &str = "performance.getEntriesByType('resource').map((entry) => entry.name)
    .concat(all('[src], a[href], link[href]').map((element) => element.src ?? element.href))
    .filter((address) => !address.startsWith(location.origin + '/') && !address.startsWith('data:'))";

const ZOOMS: &str = "all('body *').filter((element) => getComputedStyle(element).touchAction === 'auto')
    .map((element) => element.cloneNode().outerHTML)";

impl Browser {
    /// What is wrong with Chromium's page, which should have so many cells in play.
    #[track_caller]
    pub fn audit(&self, cells: usize) -> Vec<String> {
        let list =
            |expression| serde_json::from_value::<Vec<String>>(self.value(expression)).expect("a list");
        let mut wrongs = Vec::new();
        wrongs.extend(list("overflowing()").iter().map(|element| format!("too wide: {element}")));
        wrongs.extend(list(FOREIGN).iter().map(|address| format!("from elsewhere: {address}")));
        wrongs.extend(list(ZOOMS).iter().map(|element| format!("a double tap zooms: {element}")));
        wrongs.extend(self.nameless().iter().map(|role| format!("no name: {role}")));
        let numbers = list("all('[data-cell]').map((cell) => cell.dataset.cell)");
        if numbers != Vec::from_iter((0..cells).map(|cell| cell.to_string())) {
            wrongs.push(format!("not {cells} cells: {numbers:?}"));
        }
        wrongs
    }

    /// The roles of the controls that have no name, as Chromium gives them to a screen reader.
    #[track_caller]
    fn nameless(&self) -> Vec<Value> {
        let tree = self.devtools("Accessibility.getFullAXTree", json!({}));
        let nodes = tree["nodes"].as_array().expect("a tree has nodes").iter();
        nodes
            .filter(|node| node["ignored"] == false)
            .filter(|node| node["name"]["value"].as_str().unwrap_or_default().trim().is_empty())
            .map(|node| node["role"]["value"].clone())
            .filter(|role| NAMED_ROLES.iter().any(|named| role == named))
            .collect()
    }
}
