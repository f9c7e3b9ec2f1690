//! A match of memory on a phone.

use parlor_simulations::browser::{Browser, keys};
use parlor_simulations::lan::Api;
use serde_json::json;

use crate::scene::Scene;

/// Notes each sequence that the page shows, since a slow test could look too late.
pub(crate) const NOTE_PROMPTS: &str = "new MutationObserver(() => {
    for (const prompt of all('#prompt')) window.prompted = textOf(prompt).replaceAll(' ', '');
}).observe(document.body, { childList: true, subtree: true })";

/// Waits for a round, leaves its answer blank, and gives its sequence.
fn pass(puppet: &mut Api) -> String {
    let sequence = puppet.wait("show")["sequence"].take();
    puppet.send(json!({"cmd": "answer", "text": ""}));
    serde_json::from_value(sequence).expect("a sequence is a string")
}

/// Neither in the page's text, hidden or not, nor in its markup.
#[track_caller]
fn assert_gone(phone: &Browser, sequence: &str) {
    let page = phone.string(
        "((page) => (page.querySelector('#keypad')?.remove(), page.textContent + page.outerHTML))
            (document.documentElement.cloneNode(true)).replace(/\\s/g, '')",
    );
    assert!(!page.contains(sequence), "{sequence} is in {page}");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn memory_is_played_on_the_keypad_and_a_hidden_sequence_is_gone() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let phone = scene.guest("Lan");
    phone.value(NOTE_PROMPTS);
    phone.tap("Challenge An");
    phone.shows("#dialog");
    phone.choose("letters");
    phone.tap("Memory");
    let invite = puppet.expect(json!({"event": "invited", "alphabet": "letters"}))["invite"].take();
    puppet.send(json!({"cmd": "accept", "invite": invite}));

    let sequence = pass(&mut puppet);
    phone.shows("#keypad");
    assert_eq!(phone.string("window.prompted"), sequence);
    assert_gone(&phone, &sequence);
    assert_eq!(phone.count("#stage input"), 0, "a field would bring up the phone's keyboard");
    phone.tap("Z");
    phone.tap("Erase");
    sequence.chars().for_each(|key| phone.tap(&key.to_string()));
    phone.tap("Answer");
    phone.sees("Lan · 4/4 +8");

    let sequence = pass(&mut puppet);
    phone.until(&format!("window.prompted === {sequence:?}"));
    phone.reload();
    phone.shows("#recall");
    assert_gone(&phone, &sequence);
    phone.shows("#keypad");
    // Half an answer outlives a reload, and a real keyboard works too.
    phone.press(&sequence[..3].to_lowercase());
    phone.until("textOf(all('#slots')[0]).length === 5");
    phone.reload();
    assert_eq!(phone.shows("#slots").replace(' ', ""), sequence[..3]);
    assert_gone(&phone, &sequence);
    phone.press(&["z", keys::BACKSPACE, &sequence[3..].to_lowercase(), keys::ENTER].concat());
    phone.sees("Lan · 6/6 +12");

    puppet.send(json!({"cmd": "resign"}));
    phone.sees("You win!");
}
