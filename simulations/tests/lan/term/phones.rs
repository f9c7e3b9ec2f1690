//! The students with browsers. No cookie lasts from one lesson to the next, so the host lets them all back in.

use parlor_simulations::lan::Host;
use parlor_simulations::web::{Browser, Guest, Tab, Table, WebHost, marked};

use super::{HALF, cells, real_name, wins};

pub(super) struct Phones<'a> {
    pub(super) computer: &'a Host,
    pub(super) host: &'a WebHost,
}

fn play_a_machine(tab: &mut Tab, opponent: &str, lesson: usize) {
    tab.go("/");
    // It is still unfolded if the host remembers the student from an earlier lesson.
    if lesson == 1 {
        tab.tap("unfold");
    }
    tab.offers(&format!("choose {opponent}"));
    tab.say("ready");
    tab.challenge(opponent, "tictactoe");
    let is_first = !has_a_mark(tab.wait("data-turn="));
    for cell in cells(is_first == wins(0, lesson)).iter().skip(usize::from(!is_first)).step_by(2) {
        tab.play(*cell);
    }
    tab.offers("sequel");
}

fn has_a_mark(view: &str) -> bool {
    (0..9).any(|cell| view.contains(&marked(cell)))
}

impl Phones<'_> {
    fn browser(&self) -> Browser {
        Browser::on(self.computer, self.host.address)
    }

    /// Joins as someone new, even if they have played before.
    pub(super) fn join(&self, student: usize) {
        self.browser().join(&self.host.entrance, &real_name("Phôn", student)).wait("Waiting to be admitted");
    }

    fn come_back(&self, count: usize) -> Vec<Guest> {
        let mut page = self.host.page();
        page.wait("Guests (0)");
        let ask = |student| {
            let mut browser = self.browser();
            let waiting_page = browser.ask_to_come_back(&self.host.entrance, &real_name("Phôn", student));
            (student, browser, waiting_page)
        };
        let asking = Vec::from_iter((0..count).map(ask));
        page.wait(&format!("Asking to come back ({count})"));
        page.tap("let_all_back ");
        let enter = |(student, mut browser, waiting_page): (usize, Browser, String)| {
            let mut tab = browser.wait_to_be_let_in(&waiting_page);
            tab.wait("id=\"players\"");
            tab.go("/class");
            tab.wait(&format!("Your seat is {}", real_name("Phôn", student)));
            Guest::new(browser, tab)
        };
        asking.into_iter().map(enter).collect()
    }

    /// `machine` is the player whom the last of them meets.
    pub(super) fn play(&self, lesson: usize, machine: &str) {
        let mut guests = self.come_back(HALF);
        let (pairs, [last]) = guests.as_chunks_mut::<2>() else { panic!("one student is left over") };
        for [even, odd] in pairs {
            Table::start(even, odd, "tictactoe");
            let even_is_first = even.tab.view().contains("data-turn=");
            Table::of(&mut even.tab, &mut odd.tab).play(cells(even_is_first == wins(0, lesson)));
        }
        play_a_machine(&mut last.tab, machine, lesson);
    }

    pub(super) fn download(&self) -> String {
        self.come_back(1)[0].browser.download("/sheet", &[("contents", "board")]).is(200, "").text()
    }
}
