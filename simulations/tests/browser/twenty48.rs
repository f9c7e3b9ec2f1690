//! 2048 on a phone.

use parlor_simulations::browser::{Browser, keys};
use serde_json::json;

use crate::scene::Scene;

type Rows = Vec<Vec<u64>>;

/// Left, up, right and down.
const SWIPES: [[i64; 2]; 4] = [[-120, 0], [0, -120], [120, 0], [0, 120]];
const ARROWS: [&str; 4] = [keys::LEFT, keys::UP, keys::RIGHT, keys::DOWN];
/// A reload would lose these.
const NOTE_MOTION: &str = "(window.slides = window.scrolls = 0,
    addEventListener('scroll', () => window.scrolls++),
    addEventListener('transitionrun', (event) => (window.slides += event.propertyName === 'transform')))";

/// As a screen reader has them.
fn rows(phone: &Browser) -> Rows {
    phone.shows(".tiles");
    let rows = phone.value("all('.tiles tr').map((row) => [...row.cells].map((cell) => +cell.textContent))");
    serde_json::from_value(rows).expect("they are numbers")
}

/// The lines along which tiles would slide that way, each from the wall that they go to.
fn lines(rows: &Rows, direction: usize) -> Rows {
    let column = |at: usize| Vec::from_iter(rows.iter().map(|row| row[at]));
    let mut lines =
        if direction.is_multiple_of(2) { rows.clone() } else { (0..rows.len()).map(column).collect() };
    if direction >= 2 {
        lines.iter_mut().for_each(|line| line.reverse());
    }
    lines
}

/// The tiles that have a gap between them and the wall.
fn loose(rows: &Rows, direction: usize) -> usize {
    let count = |line: &Vec<u64>| line.iter().skip_while(|it| **it > 0).filter(|it| **it > 0).count();
    lines(rows, direction).iter().map(count).sum()
}

/// Plays by `push` in each direction at least three times. Only the new tile may then be loose.
fn play(phone: &Browser, push: impl Fn(usize)) {
    let mut made = [0; 4];
    for direction in (0..4).cycle().take(100) {
        let before = rows(phone);
        if made.iter().all(|count| *count >= 3) {
            return;
        }
        if loose(&before, direction) == 0 {
            continue;
        }
        let steps = phone.shows(".counts > :last-child dd");
        push(direction);
        phone.until(&format!("+textOf(all('.counts dd')[2]) === {steps} + 1"));
        assert!(loose(&rows(phone), direction) <= 1, "{direction} from {before:?}");
        made[direction] += 1;
    }
    panic!("too few moves could be made: {made:?}");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_swipe_slides_the_tiles_and_neither_scrolls_nor_reloads() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.tap_on("a[href='/alone/2048']");
    phone.tap("6");
    phone.shows(".tiles.n6");
    // Part of the way down, so that a swipe could scroll either way.
    phone.value("scrollTo(0, 40)");
    phone.until("new Promise((done) => requestAnimationFrame(() => done(scrollY === 40)))");
    phone.value(NOTE_MOTION);
    play(&phone, |direction| phone.swipe(".tiles", SWIPES[direction]));
    assert_eq!(phone.value("[scrollY, scrolls, slides > 0]"), json!([40, 0, true]));
    // Emulation has no pull to refresh, so this is all that can be seen of it.
    assert_eq!(phone.string("getComputedStyle(document.documentElement).overscrollBehaviorY"), "none");

    phone.prefer("prefers-reduced-motion", "reduce");
    phone.until("document.getAnimations().length === 0");
    phone.value("slides = 0");
    play(&phone, |direction| phone.press(ARROWS[direction]));
    assert_eq!(phone.value("[scrollY, scrolls, slides]"), json!([40, 0, 0]));

    // The same swipe beside the board does scroll.
    phone.swipe(".solo > .buttons", SWIPES[1]);
    phone.until("scrollY > 40");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_game_with_undo_and_a_hint_outlives_a_reload_and_is_ranked_and_replayed() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.tap_on("a[href='/alone/2048']");
    phone.until("pointOf(named('4'))");
    let scrolled = phone.value("scrollY");
    for size in [9, 4, 8, 5, 7, 6, 10] {
        phone.tap(&size.to_string());
        phone.shows(&format!(".tiles.n{size}"));
        assert_eq!(rows(&phone).concat().len(), size * size);
        assert_eq!(phone.value("scrollY"), scrolled, "the page has jumped");
    }
    play(&phone, |direction| phone.press(ARROWS[direction]));
    play(&phone, |direction| phone.press(ARROWS[direction]));
    let (before, score) = (rows(&phone), phone.string("all('.counts dd')[0].firstChild.data"));

    phone.tap("Hint");
    phone.sees("marks this game as assisted");
    phone.tap_on("[data-do=yes]");
    phone.sees("Hint: slide");
    phone.tap_on(".arrows .primary");
    phone.lacks(".arrows .primary");
    assert_ne!(rows(&phone), before);
    phone.tap("Undo");
    phone.lacks(".saying .spoken");
    assert_eq!(rows(&phone), before);
    phone.reload();
    assert_eq!(rows(&phone), before);

    phone.tap("End the game");
    phone.tap_on("[data-do=yes]");
    phone.sees(&format!("{score} points kept"));
    phone.tap_on("#kept a");
    assert_eq!(phone.shows("#ranking [aria-current] strong"), score);
    assert!(phone.shows("#ranking small").ends_with("assisted"));
    phone.tap("Replay Lan (you)");
    phone.tap("Last step");
    phone.sees(&format!("{score} pts"));
    assert_eq!(rows(&phone), before);
}
