//! Only what was really played and signed is a record.

use ciborium::Value;
use parlor_protocol::games::Setup;
use parlor_protocol::games::twenty48::{Direction, Play, Size};
use parlor_protocol::limits::{MAX_RECORD_BYTES, MAX_RUN_MOVES};
use parlor_protocol::records::{Claim, Forfeit, Invalid, Run, Verified};
use parlor_protocol::testing::{self, any_run, edited, key, marked, resealed, terms, win};

fn score(bytes: &[u8]) -> Result<u64, Invalid> {
    let Claim::Run(run) = *Verified::check(bytes)?.claim() else { panic!("not a run") };
    Ok(run.score)
}

#[test]
fn no_bit_of_any_kind_of_record_can_be_flipped() {
    let keys = [&key(1), &key(2)];
    let terms = terms(Setup::TicTacToe, keys, 1);
    let records = [
        testing::profile(keys[0], "Thư", false),
        Forfeit::sign(keys[0], &terms),
        marked(terms, keys, &[0, 3, 1]).seal(keys[0]).unwrap(),
        win(keys, 1),
        testing::run(keys[0], Size::CLASSIC, 30).sign(keys[0]).unwrap(),
    ];
    for record in records {
        assert_eq!(Verified::check(record.bytes()).unwrap().id(), record.id());
        for bit in 0..record.bytes().len() * 8 {
            let mut bytes = record.bytes().to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert!(Verified::check(&bytes).is_err(), "bit {bit} of {:?}", record.claim());
        }
    }
}

#[test]
fn a_record_that_cannot_be_read_is_a_forgery_only_if_its_signature_is_wrong() {
    for (kind, version) in [(900, 1), (1, 2), (1, 1), (9, 1)] {
        let mut bytes = testing::any_record(kind, version, b"something new", &key(1));
        assert_eq!(Verified::check(&bytes).unwrap_err(), Invalid::Unknown);
        *bytes.iter_mut().nth_back(40).unwrap() ^= 1;
        assert_eq!(Verified::check(&bytes).unwrap_err(), Invalid::Signature);
    }
}

#[test]
fn an_envelope_needs_a_signature_from_each_signer_and_at_least_one() {
    let record = testing::any_record(900, 1, b"something new", &key(1));
    let reason = |edit: fn(&mut Vec<Value>)| {
        let (mut fields, mut bytes): (Vec<Value>, _) =
            (ciborium::from_reader(&record[..]).unwrap(), Vec::new());
        edit(&mut fields);
        ciborium::into_writer(&fields, &mut bytes).unwrap();
        Verified::check(&bytes).unwrap_err()
    };
    assert_eq!(reason(|_| ()), Invalid::Unknown);
    assert_eq!(reason(|fields| fields[4] = Value::Array(vec![])), Invalid::Signature);
    assert_eq!(
        reason(|fields| [2, 4].into_iter().for_each(|at| fields[at] = Value::Array(vec![]))),
        Invalid::Signature
    );
}

#[test]
fn each_fault_has_its_own_reason() {
    let record = win([&key(1), &key(2)], 1);
    let reason = |bytes: &[u8]| Verified::check(bytes).unwrap_err();
    // The last step is its side and its cell. Its signature and a null follow.
    let last_step = |side, cell| {
        resealed(&record, &key(2), |body| {
            let end = body.len() - 67;
            body[end - 3..end].copy_from_slice(&[side, 0x41, cell]);
        })
    };
    assert_eq!(last_step(0, 2), record.bytes());
    assert_eq!(reason(&last_step(0, 8)), Invalid::Signature);
    assert_eq!(reason(&last_step(0, 0)), Invalid::Rules);
    assert_eq!(reason(&last_step(1, 2)), Invalid::Rules);
    assert_eq!(reason(&resealed(&record, &key(2), |body| body[4] = b'x')), Invalid::Unknown);
    assert_eq!(reason(&edited(&record, |body| body[4] = b'x')), Invalid::Signature);
    assert_eq!(reason(&[&[0x85, 0x18], &record.bytes()[1..]].concat()), Invalid::Malformed);
    assert_eq!(reason(&vec![0; MAX_RECORD_BYTES + 1]), Invalid::TooLarge);
}

#[test]
fn anyone_can_publish_a_match_under_one_id_but_only_its_player_can_countersign_it() {
    let keys = [&key(1), &key(2)];
    let transcript = marked(terms(Setup::TicTacToe, keys, 1), keys, &[0, 3, 1, 4, 2]);
    let [by_maker, countersigned, by_stranger] = [1, 2, 3].map(|who| transcript.seal(&key(who)).unwrap());
    assert_eq!(Verified::check(by_stranger.bytes()).unwrap().id(), by_maker.id());
    for other in [1, 3] {
        let taken_over = resealed(&countersigned, &key(other), |_| ());
        assert_eq!(Verified::check(&taken_over).unwrap_err(), Invalid::Signature);
    }
}

#[test]
fn one_step_or_a_match_against_oneself_makes_no_record() {
    let seal =
        |keys: [_; 2], cells: &[usize]| marked(terms(Setup::TicTacToe, keys, 1), keys, cells).seal(keys[0]);
    let (one, two) = (key(1), key(2));
    assert!(seal([&one, &two], &[0, 3]).is_some());
    assert!(seal([&one, &two], &[0]).is_none());
    assert!(seal([&one, &one], &[0, 3, 1, 4, 2]).is_none());
}

#[test]
fn a_run_scores_what_its_moves_replay_to() {
    let run = testing::run(&key(1), Size::CLASSIC, 100);
    let played = Play::replay(run.size, Run::seed(run.player, run.nonce), &run.moves).unwrap();
    assert!(played.score() > 0);
    assert_eq!(score(&any_run(&run, &key(1))), Ok(played.score()));
}

#[test]
fn edited_moves_rank_nothing() {
    let record = testing::run(&key(1), Size::new(8).unwrap(), 100).sign(&key(1)).unwrap();
    let last_move = edited(&record, |body| *body.last_mut().unwrap() ^= 0x80);
    assert_eq!(score(&last_move), Err(Invalid::Signature));
}

#[test]
fn a_well_signed_run_with_an_illegal_move_ranks_nothing() {
    let mut stuck = testing::run(&key(1), Size::CLASSIC, 5_000);
    stuck.moves.push(Direction::Left);
    assert_eq!(score(&any_run(&stuck, &key(1))), Err(Invalid::Rules));
}

#[test]
fn another_players_run_is_worthless_under_a_new_signature() {
    let (run, thief) = (testing::run(&key(1), Size::CLASSIC, 5_000), key(2));
    assert_eq!(score(&any_run(&run, &thief)), Err(Invalid::Signature));
    assert_eq!(run.clone().sign(&thief).unwrap_err(), Invalid::Signature);
    assert_eq!(score(&any_run(&Run { player: thief.player(), ..run }, &thief)), Err(Invalid::Rules));
}

#[test]
fn the_longest_run_fits_a_record_and_a_longer_one_is_cut_or_refused() {
    let run = testing::run(&key(1), Size::new(10).unwrap(), MAX_RUN_MOVES + 1);
    assert_eq!(score(&any_run(&run, &key(1))), Err(Invalid::Rules));
    let shared = Verified::check(run.sign(&key(1)).unwrap().bytes()).unwrap();
    assert_eq!(shared.run().unwrap().moves.len(), MAX_RUN_MOVES);
}
