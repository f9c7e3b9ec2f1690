//! Parties that a guest leads, outside any class.

use parlor_simulations::lan::Machine;
use parlor_simulations::web::{Guest, WebHost, after};
use serde_json::json;

const PASTE: &str =
    "Largest <b>planet</b>?\nA. Mars\nB. Jupiter\nANSWER: B\n\nCapital of Việt Nam?\nANSWER: Hà Nội\n";

struct Room {
    host: WebHost,
    leader: Guest,
    players: [Guest; 2],
    _machine: Machine,
}

impl Room {
    fn new() -> Room {
        let machine = Machine::local();
        let host = WebHost::start(&machine, &[]);
        let [mut leader, an, binh] = ["Lan", "An", "Binh"].map(|name| host.guest(name));
        leader.tab.go("/parties");
        Room { host, leader, players: [an, binh], _machine: machine }
    }

    /// Has both join the party that has been opened, and starts it. Its rounds wait for the leader.
    fn start(&mut self) {
        self.leader.tab.wait_at("/party");
        self.leader.tab.act(json!({"party": {"choose": {"waits": true}}}));
        for player in &mut self.players {
            player.tab.tap("join_party");
            player.tab.wait("Waiting for Lan to start.");
        }
        self.leader.tab.tap("start");
    }

    fn paste(&mut self, text: &str) {
        self.leader.tab.act(json!({"paste": text}));
    }
}

#[test]
fn pasted_questions_are_played_and_no_page_has_an_answer_before_its_round_closes() {
    let mut room = Room::new();
    let mut projector = room.host.browser().open("/projector");
    room.paste(PASTE);
    room.start();
    let [an, binh] = &mut room.players;
    assert!(!an.tab.wait("Largest &lt;b&gt;planet").contains("Capital"));
    an.tab.fill("pick round 1 choice 1", &[("took", "0")]);
    an.tab.act(json!({"party": {"pick": {"round": 1, "choice": 0, "took": "0"}}}));
    assert!(!projector.wait("1 of 2 have answered").contains("✓"));
    binh.tab.tap("pick round 1 choice 0");
    an.tab.wait("Right! +");
    assert!(binh.tab.wait("You answered: Mars").contains("Place 2 of 2"));
    assert!(!projector.wait("id=\"top-five\"").contains("Binh"));

    room.leader.tab.tap("next 1 results");
    binh.tab.wait("Capital of");
    binh.come_back(&room.host);
    for tab in [&mut an.tab, &mut binh.tab, &mut projector, &mut room.leader.tab] {
        assert!(!tab.wait("Capital of").contains("Hà Nội"));
    }
    an.tab.fill("type round 2", &[("answer", " hà  NỘI")]);
    binh.tab.fill("type round 2", &[("answer", "Ha Noi")]);
    an.tab.wait("Right! +");
    binh.tab.wait("You answered: Ha Noi");
    room.leader.tab.tap("next 2 results");
    assert!(projector.wait("id=\"podium\"").contains(">An<"));
    an.tab.wait("See my answers");
}

#[test]
fn a_paste_with_a_bad_row_or_past_the_limit_opens_no_party() {
    let mut room = Room::new();
    room.paste(&PASTE.replace("ANSWER: B", "ANSWER: D"));
    room.leader.tab.wait("The right answer is choice D");
    room.paste(&PASTE.repeat(100));
    room.leader.tab.wait("A paste must be shorter than 5000 characters.");
    room.leader.tab.press("Try a ready-made set");
    room.leader.tab.wait("Warm-up quiz</h1>");
}

#[test]
fn only_the_leader_moves_a_party_on_and_a_late_tap_moves_nothing() {
    let mut room = Room::new();
    room.paste(PASTE);
    room.start();
    let an = &mut room.players[0];
    an.tab.wait("Largest");
    let (skip, close) = (room.leader.tab.offers("skip 1").tap, room.leader.tab.offers("next 1 open").tap);
    for tap in [skip.clone(), close.clone(), json!({"party": "end"}), json!("yes")] {
        an.tab.act(tap);
    }
    an.tab.tap("pick round 1 choice 1");
    room.leader.tab.wait("1 of 2 have answered");
    [skip.clone(), skip, close].into_iter().for_each(|tap| room.leader.tab.act(tap));
    an.tab.fill("type round 2", &[("answer", "Hà Nội")]);
    room.leader.tab.wait("1 of 2 have answered");
    room.leader.tab.tap("next 2 open");
    an.tab.wait("Right! +");
}

#[test]
fn a_word_is_gone_from_the_page_when_it_is_typed_back() {
    let mut room = Room::new();
    room.leader.tab.tap("choose party memory");
    room.leader.tab.fill("open", &[("words", "nghiêng ngả")]);
    room.start();
    for (player, word) in room.players.iter_mut().zip(["Nghiêng ngả", "ngiêng ngả"]) {
        assert!(!player.tab.wait("id=\"typing\"").contains("nghiêng"));
        player.tab.fill("type round 1", &[("answer", word)]);
    }
    room.players[0].tab.wait("Right! +20");
    room.players[1].tab.wait("Not this time");
}

#[test]
fn a_race_goes_on_from_its_board_after_a_reload() {
    let mut room = Room::new();
    room.leader.tab.tap("choose party 2048");
    room.leader.tab.tap("open");
    room.start();
    let score = |view: &str| after(view, "</span> <strong>").first()?.split('<').next()?.parse::<u32>().ok();
    let an = &mut room.players[0];
    an.tab.wait("id=\"race\"");
    for direction in ["left", "down", "right", "down"].repeat(5) {
        an.tab.act(json!({"swipe": direction}));
    }
    // Taps are taken in order, so every swipe has counted by the time that this asks.
    an.tab.tap("leave");
    let scored = score(an.tab.wait("Leave the party?")).unwrap();
    assert!(scored > 0);
    an.come_back(&room.host);
    assert_eq!(score(an.tab.wait("id=\"race\"")), Some(scored));
    room.leader.tab.tap("next 1 open");
    an.tab.wait(&format!("Place 1 of 2 · {scored} pts"));
}
