//! The teacher's desk, and how few clicks it takes.

use parlor_simulations::browser::{Browser, Desk, Device, roll};
use parlor_simulations::lan::Lan;

/// Counts the clicks and the fields typed in that reach a page, across its reloads.
const COUNT: &str = "(() => {
    const add = (key) => (sessionStorage[key] = Number(sessionStorage[key] ?? 0) + 1);
    const fields = new Set();
    if (window.isCounting) return;
    window.isCounting = true;
    addEventListener('pointerdown', () => add('clicks'), true);
    addEventListener('input', ({target}) => target.type === 'text' && !fields.has(target) && fields.add(target) && add('fields'), true);
})()";

/// The clicks and the fields since the last call.
fn counted(browser: &Browser) -> [u64; 2] {
    let counts = browser.value("['clicks', 'fields'].map((key) => Number(sessionStorage[key] ?? 0))");
    browser.value("sessionStorage.clear()");
    browser.value(COUNT);
    serde_json::from_value(counts).expect("they are two numbers")
}

/// Gives the desk in its first lesson, with the clicks and fields that this took.
fn first_lesson(lan: &Lan) -> (Desk, [u64; 2]) {
    let desk = Desk::open(lan.host(0), "en-GB");
    let page = &desk.browser;
    page.sees("set up your first class");
    assert_eq!(page.audit(0), [""; 0]);
    counted(page);
    page.fill("Your name", "Cô Lan");
    page.fill("Class name", "10/3");
    page.tap("Continue");
    desk.choose_class_list();
    page.sees("Names read: 45");
    assert!(!page.is_showing("2011"));
    page.tap("Save the roll");
    page.sees("Seats 45");
    page.tap("Start the lesson");
    page.sees("0 of 45 are in");
    let count = counted(page);
    (desk, count)
}

fn phone(lan: &Lan, address: &str, name: &str) -> Browser {
    let phone = Browser::chromium(lan.host(1), Device::PHONE);
    phone.open(address);
    phone.tap_name(name);
    phone
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_first_lesson_takes_few_clicks_and_fits_a_laptop() {
    let (lan, names) = (Lan::new(2), roll());
    let (desk, [clicks, fields]) = first_lesson(&lan);
    let page = &desk.browser;
    // A driver can't work the dialog that chooses a file, which takes two, nor the projector's window.
    let clicks = clicks + 3;
    assert!(clicks <= 8 && fields <= 3, "{clicks} clicks and {fields} fields");
    println!("{clicks} clicks and {fields} fields");
    assert_eq!(page.audit(0), [""; 0]);
    page.tap("Print or save your recovery code");
    page.tap("I have kept it");
    page.tap_on("[data-do='yes']");
    page.lacks("#recovery-code");
    page.until("scrollTo(0, 0) ?? all('#lesson')[0].getBoundingClientRect().bottom <= innerHeight");

    let address = page.scan();
    let first = Browser::chromium(lan.host(1), Device::PHONE);
    first.open(&address);
    first.sees("Tap your name");
    assert_eq!(first.audit(0), [""; 0]);
    counted(&first);
    first.tap(&names[36]);
    first.sees("Are you");
    first.value(COUNT);
    first.tap(&format!("Yes, I am {}", names[36]));
    first.shows("#players");
    assert_eq!(counted(&first), [2, 0]);
    first.reload();
    first.back();
    first.shows("#players");
    assert!(!first.is_showing("Cô Lan"));
    let second = phone(&lan, &address, &names[0]);
    page.sees("2 of 45 are in");

    counted(page);
    page.tap("Arena");
    assert_eq!([first.is_to_move(), second.is_to_move()].into_iter().filter(|it| *it).count(), 1);
    assert_eq!(counted(page), [1, 0]);
    page.tap("Pause");
    first.sees("Eyes up, please");
    assert!(!first.is_showing(&names[0]));
    page.tap("Resume");
    first.lacks("#held");
    first.shows("#board");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn the_projector_follows_a_change_of_class() {
    let lan = Lan::new(1);
    let (desk, _) = first_lesson(&lan);
    let page = &desk.browser;
    page.tap("Add a class");
    page.fill("Class name", "9A");
    page.tap("Continue");
    page.until("all('#classes [aria-pressed=true]').map(textOf)[0] === '9A'");
    page.tap_on("#pasted");
    page.press("Anne Roy");
    page.tap("Read these names");
    page.tap("Save the roll");
    page.sees("Seats 1");
    page.tap("Start the lesson");
    page.sees("0 of 1 are in");
    page.value("(window.projector = open('/projector', 'projector')) && null");
    let projector_shows =
        |text: &str| page.until(&format!("projector.document.body?.textContent.includes({text:?})"));
    projector_shows("Class 9A");

    counted(page);
    page.tap("10/3");
    page.sees("Seats 45");
    assert_eq!(counted(page), [1, 0]);
    projector_shows("Class 10/3");
    projector_shows("No lesson is open just now.");

    let link = page.string("named('Gradebook').href");
    page.value(&format!(
        "void fetch({link:?}).then((it) => (window.saved = it.headers.get('content-disposition')))"
    ));
    assert!(page.until("window.saved ?? null").as_str().unwrap().ends_with("xlsx"));
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn two_students_play_each_other_on_one_phone() {
    let (lan, names) = (Lan::new(2), roll());
    let (desk, _) = first_lesson(&lan);
    let shared = phone(&lan, &desk.browser.scan(), &names[0]);
    shared.tap("Share this phone with a classmate");
    shared.tap_name(&names[3]);
    desk.browser.sees("2 of 45 are in");
    assert_eq!(shared.audit(0), [""; 0]);
    let holder = "all('#sharers [aria-pressed=true]')[0]?.getAttribute('aria-label')";
    shared.until(&format!("{holder} === {:?}", names[3]));
    shared.tap_on("#sharers [aria-pressed=false]");
    shared.until(&format!("{holder} === {:?}", names[0]));
    shared.reload();
    shared.until(&format!("{holder} === {:?}", names[0]));

    shared.challenge(&names[3], "Tic-tac-toe");
    for cell in [0, 3, 1, 4, 2] {
        shared.mark(cell);
    }
    shared.sees("You win");
    desk.browser.tap("Leaderboard");
    desk.browser.until("all('main')[0].innerText.includes('Văn An') && !all('#lesson').length");
    desk.browser.tap("Teacher's desk");
    desk.browser.sees("2 of 45 are in");
}
