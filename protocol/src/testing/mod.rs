//! Made-up players and matches for this workspace's tests and benchmarks. Not a stable API.

mod class;
mod fuzzer;
mod party;
mod played_party;

pub use class::{ROOM, act, charter, class_venue, recovery_code, roaming_copy};
pub use fuzzer::Fuzzer;
pub use party::{answer, party_records};
pub use played_party::{PlayedParty, choice_task, typed_task};
use serde_bytes::ByteBuf;

use crate::codec::{decode, encode};
use crate::games::twenty48::{Direction, Play, Size};
use crate::games::{Action, Setup, Side};
use crate::identity::{Domain, Signature};
use crate::records::{
    Card, Envelope, Invalid, Nonce, Participant, Plan, Profile, Run, Signed, Start, Step, Steps,
};
use crate::records::{Terms, Tournament, Transcript, Verified};
use crate::{Name, PlayerId, SecretKey};

/// The key of test player number `n`.
pub fn key(n: u64) -> SecretKey {
    SecretKey::from_seed(&Domain::Coin.hash(&[&n.to_le_bytes()]))
}

pub fn card(name: &str, bot: bool) -> Card {
    let name = Name::new(name).expect("a test's name is valid");
    Card { name, bot, epoch: 0 }
}

pub fn profile(key: &SecretKey, name: &str, bot: bool) -> Verified {
    Profile::sign(key, 1, Some(card(name, bot)))
}

/// Terms between two people, distinct for each `at`, in the form that every release has signed.
pub fn terms(setup: Setup, keys: [&SecretKey; 2], at: u32) -> Terms {
    let sides = keys.map(|key| Participant { player: key.player(), bot: false, nonce: Nonce([0; 16]) });
    Terms { setup, at, sides, fixture: None, leaving_loses: false }
}

/// A match after these moves.
pub fn marked(terms: Terms, keys: [&SecretKey; 2], cells: &[usize]) -> Transcript {
    let mut transcript = Transcript::new(terms);
    for (&cell, key) in cells.iter().zip(keys.iter().cycle()) {
        let made = transcript.act(key, &Action::Mark(cell));
        made.expect("a test's moves are legal");
    }
    transcript
}

/// The record of a tic-tac-toe match that the first key wins.
pub fn win(keys: [&SecretKey; 2], at: u32) -> Verified {
    let transcript = marked(terms(Setup::TicTacToe, keys, at), keys, &[0, 3, 1, 4, 2]);
    transcript.seal(keys[1]).expect("five steps make a record")
}

/// The same record under no real signatures, which is a hundred times quicker to make.
pub fn unsigned_win(players: [PlayerId; 2], at: u32) -> Verified {
    let sides = players.map(|player| Participant { player, bot: false, nonce: Nonce([0; 16]) });
    let terms = Terms { setup: Setup::TicTacToe, at, sides, fixture: None, leaving_loses: false };
    let step = |(made, cell)| Step { side: Side::after(made), bytes: vec![cell] };
    let steps = [0, 3, 1, 4, 2].into_iter().enumerate().map(step).collect();
    let body = encode(&Steps { terms, steps, last: Signature([0; 64]), before: None });
    let envelope = Envelope {
        kind: 1,
        version: 1,
        signers: vec![players[1]],
        body,
        signatures: vec![Signature([0; 64])],
    };
    unchecked(&encode(&envelope)).expect("it has a match's form")
}

/// Signs any bytes as a match's next step, whether or not they are legal or the key's to make.
pub fn any_step(transcript: &Transcript, key: &SecretKey, step: &[u8]) -> Signed {
    let (terms, step) = (transcript.terms(), Step { side: transcript.turn(), bytes: step.to_vec() });
    let steps = transcript.steps().iter().map(|signed| &signed.step).chain([&step]);
    let chain = steps.fold(terms.hash(), |chain, step| terms.link(&chain, step));
    Signed { step, signature: key.sign(Domain::Step, &chain) }
}

/// Changes a step, often to another that is legal, and leaves its signature as it was.
pub fn misquote(signed: &mut Signed) {
    if let Some(byte) = signed.step.bytes.first_mut() {
        *byte ^= 1;
    }
}

/// An unassisted game of 2048 that circles the walls, for that many moves or until it is stuck.
pub fn run(key: &SecretKey, size: Size, moves: usize) -> Run {
    let (player, nonce) = (key.player(), Nonce([0; 16]));
    let mut play = Play::new(size, Run::seed(player, nonce));
    let tries = Direction::ALL.into_iter().cycle().take(4 * moves);
    let moves = tries.filter(|&to| play.step(to).is_some()).take(moves).collect();
    Run { player, at: 1, epoch: 0, bot: false, size, assisted: false, nonce, seconds: 1, moves }
}

/// The bytes of a run under a good signature, whether or not it replays or is the key's.
pub fn any_run(run: &Run, key: &SecretKey) -> Vec<u8> {
    any_record(3, 1, &encode(run), key)
}

/// A tournament that all these players have entered.
pub fn tournament(organiser: &SecretKey, plan: Plan, entrants: &[SecretKey]) -> Verified {
    let mut entries =
        Vec::from_iter(entrants.iter().map(|key| (key.player(), Tournament::entry(key, plan.id()))));
    entries.sort_by_key(|(player, _)| *player);
    Tournament::start(organiser, plan, &entries, None).expect("a test's field is valid")
}

/// The bytes of any tournament, signed by one key as its organiser and by others as entrants.
pub fn any_tournament(body: &Tournament, organiser: &SecretKey, entries: &[(&SecretKey, Plan)]) -> Vec<u8> {
    let entries = entries.iter().map(|(key, plan)| Tournament::entry(key, plan.id())).collect();
    any_record(4, 1, &encode(&Start { tournament: body.clone(), entries }), organiser)
}

/// Any bytes as the body of a record of any kind and version, under a good signature.
pub fn any_record(kind: u16, version: u16, body: &[u8], key: &SecretKey) -> Vec<u8> {
    encode(&Envelope::seal(kind, version, body.to_vec(), key))
}

/// Any bytes as the body of a presence, under a good signature.
pub fn any_presence(body: &[u8], key: &SecretKey) -> ByteBuf {
    encode(&(ByteBuf::from(body), key.sign(Domain::Presence, body))).into()
}

/// Any bytes as the body of a line of chat, under a good signature.
pub fn any_remark(body: &[u8], key: &SecretKey) -> ByteBuf {
    encode(&(ByteBuf::from(body), key.sign(Domain::Chat, body))).into()
}

/// A record with its body edited and its signatures as they were.
pub fn edited(record: &Verified, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut envelope: Envelope = decode(record.bytes()).expect("a record decodes");
    edit(&mut envelope.body);
    encode(&envelope)
}

/// A record with its body edited, in a new envelope that the key signs.
pub fn resealed(record: &Verified, key: &SecretKey, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let Envelope { kind, version, body, .. } = decode(&edited(record, edit)).expect("a record decodes");
    any_record(kind, version, &body, key)
}

/// A record with one bit of its last signature wrong.
pub fn forged(record: &Verified) -> Vec<u8> {
    let mut bytes = record.bytes().to_vec();
    let at = bytes.len() - 40;
    bytes[at] ^= 1;
    bytes
}

/// Takes any bytes for a record, whatever their signatures.
pub fn unchecked(bytes: &[u8]) -> Result<Verified, Invalid> {
    Verified::unchecked(bytes)
}

/// A player's signed entry, as their presence holds it.
pub fn entry(key: &SecretKey, id: crate::records::TournamentId) -> crate::identity::Signature {
    Tournament::entry(key, id)
}

/// An arena of two with one result, from its start to its close, and a ruling on each other matter.
pub fn arena_records(at: u32) -> Vec<Verified> {
    use crate::records::{ArenaEntry, Closing, Decision, Fixture, Format, Phase, TournamentRuling};

    let [organiser, winner, loser] = [1, 2, 3].map(key);
    let (keys, pair) = ([&winner, &loser], [winner.player(), loser.player()]);
    let nonce = Nonce([6; 16]);
    let plan =
        Plan { setup: Setup::TicTacToe, format: Format::Arena, organiser: organiser.player(), at, nonce };
    let tournament = plan.id();
    let terms = Terms { fixture: Some(Fixture { tournament, attempt: 0 }), ..terms(plan.setup, keys, at) };
    let played = marked(terms, keys, &[0, 3, 1, 4, 2]);
    let entry = |key: &SecretKey, phase| {
        let counted = vec![played.id()];
        Verified::sign(
            &ArenaEntry { player: key.player(), at, tournament, version: 1, place: 0, phase, counted },
            key,
        )
    };
    let mut closing = Closing::new(pair.to_vec());
    closing.count(pair, 0);
    let decisions = [
        Decision::Name { name: Some("Cúp 10A".into()) },
        Decision::Close(closing),
        Decision::Remove { player: pair[1], removed: false },
        Decision::UndoWalkover { player: pair[1], round: 2, undone: true },
        Decision::Vote { player: pair[1], round: 2 },
    ];
    let rulings = decisions.map(|decision| {
        TournamentRuling { signer: plan.organiser, at, tournament, version: 0, decision }.sign(&organiser)
    });
    let signed = [
        Tournament::start(&organiser, plan, &[], Some(600)),
        entry(&winner, Phase::Finished),
        entry(&loser, Phase::Left),
    ];
    signed.into_iter().chain(rulings).flatten().chain(played.seal(&loser)).collect()
}
