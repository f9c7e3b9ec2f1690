//! The three kinds of party, on the desk, the projector and two phones.

use parlor_simulations::browser::{Browser, Desk, Device, keys, roll};
use parlor_simulations::lan::Lan;

use crate::memory::NOTE_PROMPTS;

const SHEET: &str = "Question,A,B,C,D,Answer,Time\n\
    Which river flows through Huế?,Hồng,Hương,Hàn,Đà,B,120\n\
    What is the capital of Việt Nam?,,,,,Hà Nội,120\n";

struct Class {
    desk: Desk,
    projector: Browser,
    /// The second is the smallest of phones, in Vietnamese.
    phones: [Browser; 2],
    _lan: Lan,
}

impl Class {
    fn in_a_lesson() -> Class {
        let lan = Lan::new(2);
        let desk = Desk::open(lan.host(0), "en-GB");
        let page = &desk.browser;
        page.fill("Your name", "Cô Lan");
        page.fill("Class name", "10/3");
        page.tap("Continue");
        desk.choose_class_list();
        page.tap("Save the roll");
        page.tap("Start the lesson");
        page.sees("0 of 45 are in");
        let address = page.scan();
        let small = Device { width: 320, height: 568, language: "vi", ..Device::PHONE };
        let phones = [(Device::PHONE, 36), (small, 2)].map(|(device, student)| {
            let phone = Browser::chromium(lan.host(1), device);
            phone.open(&address);
            phone.tap_name(&roll()[student]);
            phone
        });
        let projector = Browser::chromium(lan.host(0), Desk::LAPTOP);
        projector.open(&page.string("location.href"));
        projector.visit("/projector");
        Class { desk, projector, phones, _lan: lan }
    }

    /// Waits until every screen has that scene, which must then be sound.
    #[track_caller]
    fn all_show(&self, scene: &str) {
        for browser in self.phones.iter().chain([&self.projector, &self.desk.browser]) {
            browser.shows(&format!(".scene.{scene}"));
            browser.until("all('#view link').every((link) => link.sheet)");
            assert_eq!((browser.audit(0), browser.faults()), (Vec::new(), Vec::new()), "{scene}");
        }
    }

    /// Has rounds wait for the teacher, so that a slow test misses none.
    #[track_caller]
    fn wait_for_clicks(&self) {
        let page = &self.desk.browser;
        page.until("all('option').some((option) => option.value.includes('\"waits\":true') && (option.selected = true) \
            && option.parentElement.dispatchEvent(new Event('change', { bubbles: true })))");
    }

    #[track_caller]
    fn finish(&self) {
        self.all_show("finish");
        self.phones[0].tap("Done");
        self.phones[1].tap("Xong");
        self.desk.browser.tap("Done");
    }
}

fn play_questions(class: &Class) {
    let (page, [thao, an]) = (&class.desk.browser, &class.phones);
    page.tap("Questions");
    page.shows("#question-sets");
    page.value(&format!("all('#pasted')[0].value = {SHEET:?}"));
    page.tap("Read the questions");
    page.tap("Play");
    class.wait_for_clicks();
    class.all_show("gathering");
    page.tap("Start");
    class.all_show("asking");
    thao.tap_on(".choices .s1");
    class.projector.sees("1 of 2 have answered");
    thao.reload();
    thao.shows(".choices .s1[aria-pressed=true]");
    an.tap_on(".choices .s0");
    class.all_show("results");
    thao.sees("Right! +");

    // One phone is locked as the round opens, and neither sends what it has typed.
    an.while_frozen(|| {
        page.tap("Next");
        thao.shows("#typing");
    });
    class.all_show("asking");
    thao.fill("Type your answer", "hà nội");
    an.fill("Gõ câu trả lời", "Huế");
    page.tap("Show the answer");
    class.all_show("results");
    thao.sees("Right! +");
    an.sees("Bạn trả lời: Huế");
    page.tap("Next");
    class.finish();
}

fn play_memory(class: &Class) {
    let (page, [thao, an]) = (&class.desk.browser, &class.phones);
    thao.value(NOTE_PROMPTS);
    page.tap("Memory for all");
    class.wait_for_clicks();
    thao.shows("#keypad");
    thao.press(&[&thao.string("window.prompted"), keys::ENTER].concat());
    an.tap("0");
    class.all_show("recalling");
    an.press(keys::ENTER);
    class.all_show("results");
    thao.sees("Right! +");
    page.tap("End");
    page.tap_on("[data-do='yes']");
    class.finish();
}

fn race(class: &Class) {
    let (page, [thao, _]) = (&class.desk.browser, &class.phones);
    page.tap("2048 race");
    for by in [[-120, 0], [0, 120], [120, 0], [0, 120]].repeat(3) {
        thao.swipe("#race", by);
    }
    class.projector.until("all('#racers b').some((score) => textOf(score) > 0)");
    class.all_show("racing");
    let score = thao.shows("#score strong");
    page.tap("Stop the race");
    assert_eq!(class.projector.shows("#podium .at0 strong"), score);
    class.finish();
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_class_plays_each_kind_of_party_by_touch() {
    let class = Class::in_a_lesson();
    play_questions(&class);
    play_memory(&class);
    race(&class);
}
