//! The signed bytes, frozen. Once a release has signed a record, a change here invalidates it.
//!
//! `golden.txt` has the records that are signed today, and
//! `UPDATE_GOLDEN=1 cargo test -p parlor-protocol --test records golden` rewrites it.
//! `golden-0.1.txt` has the same ones as versions 0.1 signed them, and is never made again.

use std::fmt::{Display, Write};

use parlor_protocol::SecretKey;
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::party::{Prompt, Reply, Scoring};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Action, Game, Position, Setup, Side};
use parlor_protocol::records::{
    Attendance, Card, Claim, Decision, Fixture, Forfeit, Format, Nonce, PartyId, Plan, Profile, Run, Seal,
    Terms, TournamentRuling, Transcript, Verified, Word,
};
use parlor_protocol::replica::ClassAct;
use parlor_protocol::testing::{self, card, key, marked, terms};
use parlor_protocol::wire::{Message, Moment, PartyFeed, PartyMessage};

use crate::classes::School;

pub(crate) const AT: u32 = 1_800_000_000;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/golden.txt");
const EARLIER: &str = include_str!("golden-0.1.txt");

fn duel(keys: [&SecretKey; 2]) -> Transcript {
    let mut terms = terms(Setup::Memory(Options::new(Mode::Duel, Alphabet::Mixed)), keys, AT);
    (terms.sides[1].bot, terms.sides[1].nonce) = (true, Nonce([7; 16]));
    let mut transcript = Transcript::new(terms);
    let Position::Memory(table) = transcript.position().clone() else { panic!("not a memory match") };
    transcript.act(keys[0], &Action::Answer(table.sequence().unwrap().into())).unwrap();
    transcript.act(keys[1], &Action::Answer("b đ".into())).unwrap();
    transcript
}

pub(crate) fn records() -> Vec<(&'static str, Verified)> {
    let keys = [&key(1), &key(2)];
    let won = marked(terms(Setup::TicTacToe, keys, AT), keys, &[0, 3, 1, 4, 2]);
    let caro = marked(terms(Game::Caro.setup(), keys, AT), keys, &[112, 0, 224]);
    let run = Run { at: AT, epoch: 2, assisted: true, ..testing::run(keys[0], Size::CLASSIC, 41) };
    let (organiser, player) = (keys[0].player(), keys[1].player());
    let plan = Plan {
        setup: Setup::TicTacToe,
        format: Format::RoundRobin,
        organiser,
        at: AT,
        nonce: Nonce([5; 16]),
    };
    let tournament = plan.id();
    let paired = Terms { fixture: Some(Fixture { tournament, attempt: 1 }), ..won.terms().clone() };
    let rule = |key: &SecretKey, decision| {
        TournamentRuling { signer: key.player(), at: AT, tournament, version: 0, decision }.sign(key).unwrap()
    };
    vec![
        ("profile", Profile::sign(keys[0], AT, Some(Card { epoch: 2, ..card("Thư", false) }))),
        ("deletion", Profile::sign(keys[1], AT, None)),
        ("tictactoe", won.seal(keys[0]).unwrap()),
        ("countersigned", won.seal(keys[1]).unwrap()),
        ("memory", duel(keys).seal(keys[0]).unwrap()),
        ("caro", caro.seal(keys[0]).unwrap()),
        ("forfeit", Forfeit::sign(keys[1], caro.terms())),
        ("run", run.sign(keys[0]).unwrap()),
        ("tournament", testing::tournament(keys[0], plan, &[1, 2, 3, 4, 5].map(key))),
        ("fixture", marked(paired, keys, &[0, 3, 1, 4, 2]).seal(keys[1]).unwrap()),
        ("walkover", rule(keys[0], Decision::Walkover { player, round: 2 })),
        ("withdrawal", rule(keys[1], Decision::Withdraw { round: 2 })),
    ]
}

pub(crate) fn class_records() -> Vec<(String, Verified)> {
    let kind = |record: &Verified| match record.claim() {
        Claim::Charter(_) => Some("charter"),
        Claim::Succession(_) => Some("succession"),
        Claim::Request(_) => Some("request"),
        Claim::ClassRuling(_) => Some("class-ruling"),
        Claim::Roaming(_) => Some("roaming"),
        _ => None,
    };
    let records = School::eventful().records.into_iter().enumerate();
    records.filter_map(|(at, record)| Some((format!("{}-{at}", kind(&record)?), record))).collect()
}

/// A match that can be claimed, each word on it, and its award.
pub(crate) fn records_of_leaving() -> Vec<(&'static str, Verified)> {
    let keys = [&key(1), &key(2)];
    let terms = Terms { leaving_loses: true, ..terms(Setup::TicTacToe, keys, AT) };
    let open = marked(terms.clone(), keys, &[0, 4]).seal(keys[0]).unwrap();
    let class = crate::replica([&testing::charter(&key(3), AT), &open]);
    let award = testing::act(&class, &key(3), AT, ClassAct::Award(terms.id(), Some(Side::Second))).unwrap();
    vec![
        ("claimable", open),
        ("stayed", Attendance::sign(keys[1], &terms, Word::Stayed)),
        ("claims", Attendance::sign(keys[0], &terms, Word::Claims(2))),
        ("left", Attendance::sign(keys[1], &terms, Word::Left)),
        ("award", award[0].clone()),
    ]
}

pub(crate) fn records_of_version_0_1() -> Vec<(&'static str, Verified)> {
    let lines = EARLIER.lines().filter_map(|line| line.split_once(" bytes "));
    lines.map(|(name, bytes)| (name, Verified::check(&hex::decode(bytes).unwrap()).unwrap())).collect()
}

/// The records, and what follows from them.
fn vectors(records: &[(&str, Verified)], class: &[(impl Display, Verified)], arena: &[Verified]) -> String {
    let mut text = String::new();
    for (name, record) in records {
        writeln!(text, "{name} bytes {}", hex::encode(record.bytes())).unwrap();
        writeln!(text, "{name} id {}", record.id()).unwrap();
        match record.claim() {
            Claim::Match(played) => {
                let [first, second] = played.recall;
                writeln!(text, "{name} replay {} {:?} {first} {second}", played.id, played.verdict).unwrap();
            }
            Claim::Run(run) => writeln!(text, "{name} replay {}", run.score).unwrap(),
            // The draw and the pairings are in no record, but old records mean nothing without them.
            Claim::Tournament(tournament) => {
                let bracket = crate::replica([record]).bracket(tournament.plan.id()).unwrap();
                let seeds = bracket
                    .entrants
                    .iter()
                    .map(|entrant| tournament.entrants.binary_search(&entrant.player).unwrap());
                let pairings = bracket
                    .rounds
                    .iter()
                    .flatten()
                    .map(|pairing| pairing.players.map(|seed| seed.map_or(0, |seed| seed + 1)));
                writeln!(
                    text,
                    "{name} replay {} {:?} {:?}",
                    bracket.id,
                    Vec::from_iter(seeds),
                    Vec::from_iter(pairings)
                )
                .unwrap();
            }
            _ => {}
        }
    }
    let digest = crate::replica(records.iter().map(|(_, record)| record)).digest();
    writeln!(text, "replica digest {digest}").unwrap();
    for (name, record) in class {
        writeln!(text, "{name} bytes {}", hex::encode(record.bytes())).unwrap();
        writeln!(text, "{name} id {}", record.id()).unwrap();
    }
    writeln!(text, "recovery code {}", testing::recovery_code()).unwrap();
    writeln!(text, "class digest {}", crate::replica(class.iter().map(|(_, record)| record)).digest())
        .unwrap();
    for (at, record) in arena.iter().enumerate() {
        writeln!(text, "arena-{at} bytes {}", hex::encode(record.bytes())).unwrap();
        writeln!(text, "arena-{at} id {}", record.id()).unwrap();
    }
    let replica = crate::replica(arena);
    let table = replica.bracket(replica.tournaments(None)[0].id()).unwrap();
    let points = Vec::from_iter(table.ranking.iter().map(|seed| table.entrants[*seed].points.to_string()));
    writeln!(text, "arena table {:?} {points:?}", table.name).unwrap();
    text
}

/// A party's records with the tables that follow from them, and its messages.
fn party_vectors() -> String {
    let (records, mut text) = (testing::party_records(AT), String::new());
    for (at, record) in records.iter().enumerate() {
        writeln!(text, "party-{at} bytes {}", hex::encode(record.bytes())).unwrap();
        writeln!(text, "party-{at} id {}", record.id()).unwrap();
    }
    let replica = crate::parties::named(&records);
    for plan in replica.parties() {
        let table = replica.party_table(plan.id()).unwrap();
        let answers = table.rounds.iter().flat_map(|round| round.answers.values());
        let points = Vec::from_iter(answers.map(|answer| answer.mark.points));
        writeln!(text, "party replay {} {} {points:?}", plan.kind.name(), table.id).unwrap();
    }
    for (name, message) in party_messages(replica.parties()[0].id()) {
        writeln!(text, "party-{name} message {}", hex::encode(Message::Party(message).encode())).unwrap();
    }
    text
}

fn party_messages(party: PartyId) -> [(&'static str, PartyMessage); 4] {
    let prompt = Prompt::Question { text: "1 + 1?".into(), choices: vec!["2".into(), "3".into()] };
    let feed = PartyFeed {
        party,
        run: 1,
        serial: 2,
        moment: Moment::Open(prompt, Seal([5; 16])),
        round: 3,
        rounds: 10,
        closed: 2,
        elapsed_ms: 1_500,
        allowed_ms: Some(20_000),
        paused: false,
        waits: true,
        teams: 4,
        scoring: Scoring::default(),
        players: 45,
        answered: 6,
        racing: vec![(key(2).player(), 7)],
    };
    let answer = testing::answer(&key(2), &feed, Reply::Choice(0), 1_200).unwrap();
    [
        ("follow", PartyMessage::Follow { party, serial: Some(2), lacks_records: false, presence: None }),
        ("feed", PartyMessage::Feed(feed.into())),
        ("received", PartyMessage::Received { player: answer.player, signature: answer.signature }),
        ("answer", PartyMessage::Answer { party, round: 3, answer: answer.into() }),
    ]
}

#[test]
fn every_kind_is_signed_and_read_as_it_always_was() {
    let mut text = vectors(&records(), &class_records(), &testing::arena_records(AT));
    for (name, record) in records_of_leaving() {
        writeln!(text, "{name} bytes {}", hex::encode(record.bytes())).unwrap();
        writeln!(text, "{name} id {}", record.id()).unwrap();
    }
    text += &party_vectors();
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    let frozen = std::fs::read_to_string(FILE).unwrap();
    assert_eq!(Vec::from_iter(text.lines()), Vec::from_iter(frozen.lines()));
    for (name, bytes) in frozen.lines().filter_map(|line| line.split_once(" bytes ")) {
        let record = Verified::check(&hex::decode(bytes).unwrap()).unwrap();
        assert!(frozen.contains(&format!("{name} id {}", record.id())));
    }
}

#[test]
fn the_records_of_version_0_1_keep_their_ids_their_results_and_their_digests() {
    let all = records_of_version_0_1();
    let start_of = |first| all.iter().position(|(name, _)| *name == first).unwrap();
    let (class, arena) = (start_of("charter-0"), start_of("arena-0"));
    let arena_records = Vec::from_iter(all[arena..].iter().map(|(_, record)| record.clone()));
    let text = vectors(&all[..class], &all[class..arena], &arena_records);
    assert_eq!(Vec::from_iter(text.lines()), Vec::from_iter(EARLIER.lines()));
}

#[test]
fn a_record_of_version_0_1_says_what_its_like_says_today_and_competes_for_the_same_slot() {
    let earlier = records_of_version_0_1();
    let arena =
        testing::arena_records(AT).into_iter().enumerate().map(|(at, it)| (format!("arena-{at}"), it));
    for (name, today) in records().into_iter().map(|(name, it)| (name.to_owned(), it)).chain(arena) {
        let (_, before) = earlier.iter().find(|(other, _)| *other == name).unwrap();
        assert_eq!(
            (before.claim(), before.positions(), before.run()),
            (today.claim(), today.positions(), today.run()),
            "{name}"
        );
        for order in [[before, &today], [&today, before]] {
            assert_eq!(Vec::from_iter(crate::replica(order).ids()), [before.id().min(today.id())], "{name}");
        }
    }
}
