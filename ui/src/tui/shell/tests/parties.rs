//! Playing in a party and leading one.

use crossterm::event::Event as Input;
use parlor_protocol::engine::{Command, Event, Lead, PartyCommand, PartyOptions, PartyStage, PartyView};
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::games::party::{Prompt, Question, Reply, Script, Solution};
use parlor_protocol::limits::{MAX_CHOICE_CHARS, MAX_QUESTION_CHARS};

use super::rig::{LONG, MAI, ME, ROBO, Rig, keys, player};

pub(super) fn chosen(text: &str, choices: &[&str], right: usize) -> Question {
    let choices = choices.iter().map(|choice| choice.to_string()).collect();
    Question { text: text.into(), seconds: 20, solution: Solution::Choices { choices, correct: vec![right] } }
}

pub(super) fn typed(text: &str, answer: &str) -> Question {
    Question { text: text.into(), seconds: 20, solution: Solution::Typed { answers: vec![answer.into()] } }
}

impl Rig {
    /// Has Mai open a party whose rounds wait for her.
    pub(super) fn open_party(&mut self, script: Script, title: &str) {
        let options = PartyOptions { title: title.into(), waits: true, ..PartyOptions::default() };
        self.command(MAI, Command::Party(PartyCommand::Open(script, options)));
        self.wait(1_000);
    }

    pub(super) fn join_party(&mut self, players: &[usize]) {
        let party = self.app.cx.view().parties()[0].id;
        for who in players {
            self.command(*who, Command::Party(PartyCommand::Join { party, with: None }));
        }
        self.wait(1_000);
    }

    pub(super) fn lead(&mut self, lead: Lead) {
        self.command(MAI, Command::Party(PartyCommand::Lead(lead)));
    }

    pub(super) fn party(&self) -> PartyView {
        self.app.cx.view().party().unwrap().state.clone()
    }

    pub(super) fn reach(&mut self, stage: PartyStage) {
        for _ in 0..200 {
            if self.party().stage == stage {
                return;
            }
            self.wait(250);
        }
        panic!("no {stage:?}");
    }

    pub(super) fn reply(&mut self, who: usize, reply: Reply) {
        let PartyView { id: party, round, .. } = self.party();
        self.command(who, Command::Party(PartyCommand::Answer { party, round, reply, took: None }));
    }

    /// Joins Mai's party with Long, by the lobby's key, and waits for its first round.
    fn in_party(script: Script) -> Rig {
        let mut rig = Rig::in_lobby();
        rig.open_party(script, "");
        rig.press("e");
        rig.join_party(&[LONG]);
        rig.lead(Lead::Start);
        rig.reach(PartyStage::Open);
        rig
    }

    /// Has Mai close the round, and gives what it has earned us.
    fn earned(&mut self) -> u64 {
        if self.party().stage == PartyStage::Open {
            self.lead(Lead::Next);
        }
        self.reach(PartyStage::Results);
        self.party().table.unwrap().row(player(ME)).unwrap().gained
    }
}

#[test]
fn an_answer_is_timed_from_when_its_question_was_drawn_and_a_pause_is_free() {
    let mut rig = Rig::in_party(Script::Questions(vec![chosen("2 + 2?", &["3", "4"], 1)]));
    rig.wait(1_000);
    rig.sees("2 + 2?");
    rig.wait(1_000);
    rig.lead(Lead::Pause(true));
    rig.press("1");
    rig.wait(5_000);
    rig.sees("Paused");
    rig.app.cx.note = None;
    assert_eq!(rig.frame(80, 24).1, None);
    rig.lead(Lead::Pause(false));
    rig.wait(1_000);
    rig.click("♦");
    rig.sees("Your answer is in");
    // Two seconds of the twenty cost a tenth of the 500 points that speed is worth.
    assert!((948..=950).contains(&rig.earned()), "{}", rig.screen());
}

#[test]
fn what_has_been_typed_when_the_time_is_up_is_the_answer_and_the_next_field_is_empty() {
    let mut rig = Rig::in_party(Script::Questions(vec![typed("Thủ đô?", "Hà Nội"), typed("Next?", "x")]));
    rig.press("⏎hà nội");
    rig.reach(PartyStage::Results);
    assert_eq!(rig.earned(), 500);
    rig.lead(Lead::Next);
    rig.reach(PartyStage::Open);
    rig.sees("Next?");
    rig.lacks("nội");
}

#[test]
fn a_sequence_takes_no_keys_while_it_shows_and_no_paste() {
    let mut rig = Rig::in_party(Script::Sequences { rounds: 1, alphabet: Alphabet::Digits });
    let Some(Prompt::Recall { text, .. }) = rig.party().prompt else { panic!("no sequence") };
    rig.press("99⏎");
    rig.send(vec![Input::Paste(text.clone())]);
    rig.press("⏎");
    assert_eq!(rig.party().reply, None);
    rig.press(&format!("{text}⏎"));
    assert_eq!(rig.earned(), 4);
}

#[test]
fn a_word_is_typed_with_its_accents_even_if_the_keyboard_hands_it_over_whole() {
    let mut rig = Rig::in_party(Script::Words(vec!["nghiêng".into()]));
    rig.sees("nghiêng");
    rig.press("⏎");
    rig.lacks("nghiêng");
    rig.send(keys("nghiêng⏎"));
    assert_eq!(rig.earned(), 14);
}

#[test]
fn a_race_is_played_with_the_arrows_and_its_score_counts() {
    let mut rig = Rig::in_party(Script::Race { seconds: 10 });
    rig.press(&"←↓→↑hjlk".repeat(3));
    let score = rig.app.cx.view().party().unwrap().board().unwrap().score();
    rig.reach(PartyStage::Over);
    assert!(score > 0 && rig.party().table.unwrap().row(player(ME)).unwrap().points == score, "{score}");
}

#[test]
fn the_longest_question_can_be_read_to_its_end_in_the_smallest_window() {
    let long = |word: &str, length: usize| format!("{} {word}", "word ".repeat(length / 5 - 2).trim());
    let choices = ["one", "two", "three", "four", "five", "sixth"].map(|word| long(word, MAX_CHOICE_CHARS));
    let question = chosen(&long("asked", MAX_QUESTION_CHARS), &choices.each_ref().map(String::as_str), 5);
    let mut rig = Rig::in_party(Script::Questions(vec![question]));
    rig.sees("asked");
    rig.lacks("sixth");
    rig.press(&"↓".repeat(12));
    rig.sees("sixth");
    rig.press("6");
    assert!(rig.earned() > 900);
    rig.sees("√   1");
}

#[test]
fn a_leader_pauses_skips_looks_elsewhere_comes_back_and_ends() {
    let mut rig = Rig::in_lobby();
    rig.press("rn→⏎");
    rig.wait(1_000);
    rig.press("⏎");
    assert_eq!(rig.party().stage, PartyStage::Gathering);
    rig.join_party(&[LONG, ROBO]);
    rig.press("→⏎");
    rig.reach(PartyStage::Open);
    rig.press("p");
    assert!(rig.party().is_paused && rig.party().teams == 2);
    rig.press("psw");
    assert!(!rig.party().is_paused && rig.party().round == 2 && rig.party().waits);
    let screens = rig.app.stack.len();
    rig.press("⎋");
    rig.sees("The party goes on");
    rig.press("^");
    assert_eq!(rig.app.stack.len(), screens);
    rig.press("ey");
    rig.wait(1_000);
    let is_over = |event: &Event| matches!(event, Event::Party(Some(it)) if it.stage == PartyStage::Over);
    assert!(rig.heard[LONG].iter().any(is_over));
    rig.press("⎋");
    assert!(rig.app.cx.view().party().is_none());
}

#[test]
fn an_enter_that_was_meant_for_the_count_closes_no_round() {
    let mut rig = Rig::in_lobby();
    rig.press("rn⏎t⏎");
    rig.wait(1_000);
    rig.join_party(&[LONG, ROBO]);
    rig.press("⏎");
    rig.reach(PartyStage::Open);
    rig.send_after(100, keys("⏎"));
    rig.wait(2_000);
    assert_eq!(rig.party().stage, PartyStage::Open);
}

#[test]
fn a_file_that_cant_be_read_keeps_its_form_and_one_with_a_bad_row_is_played_without_it() {
    let mut rig = Rig::in_lobby();
    let file = rig.dir.path().join("Unit 3.csv");
    std::fs::write(&file, "Question,A,B,Answer\nUp?,yes,no,A\nDown?,yes,no,\n").unwrap();
    rig.press("rn⏎f");
    rig.send(vec![Input::Paste(rig.dir.path().display().to_string())]);
    rig.press("⏎");
    rig.finish_until("ordinary");
    rig.press("/Unit 3.csv⏎");
    rig.finish_until("Rows to mend: 1");
    rig.sees("Row 3: No right answer is given.");
    rig.press("⏎y");
    rig.wait(1_000);
    let open = &rig.app.cx.view().parties()[0];
    assert_eq!((open.title.as_deref(), open.rounds), (Some("Unit 3"), 1));
}
