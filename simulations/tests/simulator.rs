//! The seeded simulator finds nothing in Parlor, and finds each bug that is planted for it.

use std::collections::BTreeSet;

use parlor_protocol::games::Game;
use parlor_simulations::sim::{Bug, Plan, Rule, sweep};

/// What 200 seeds must have been through, or their passing says little.
const COVERED: &str = "
    fault Loss, fault Duplication, fault Delay, fault Partition, fault OneWayPartition, fault PulledCable,
    fault Crash, fault CrashAfterStep, power cut in a commit, fault Stop, fault Sleep, fault ClockJump,
    disk recovered, cheat forger, cheat forker, cheat replayer, cheat staller, cheat flooder, cheat claimer, cut off,
    challenge busy, challenge declined, challenge unreachable, resumed,
    outcome win, outcome loss, outcome draw, outcome unfinished, outcome aborted,
    cause PlayedOut, cause Resigned, cause TimedOut, cause OpponentLeft, cause Interrupted,
    cause Abandoned, cause OpponentAbandoned, win against a machine that died, disputed match,
    pairing won, pairing walkover, pairing bye, champion knockout, champion round_robin,
    champion arena, arena match, arena closed, arena over with no close, quick pairing,
    entrant removed, vote for a walkover,
    party of questions, party of memory, party of 2048, party in teams, party in a class, round skipped,
    party joined late, party taken up again, party left unfinished,
    watched position, watched result, chat Lobby, chat Opponent,
    fault RoomChange, dial from another room, result in Open, result in Class, result in Mistyped,
    circuit in Friendly, circuit in Firewalls, circuit in Isolation, circuit in TwoSubnets, circuit in HomeRouters,
    class recovered, seat taken over, player removed, account that roams,
    entrant's seat taken over, match in a paused class,
    class result counted, class result no_seat, class result void,
    match within a node, resumed within a node, match from a shared node,
    circuit mid-match, circuit replaced, obstacle alone, obstacle silent, obstacle no_relay";

#[test]
fn two_hundred_seeds_break_no_rule() {
    let (mut failures, mut seen) = (Vec::new(), BTreeSet::new());
    sweep(0..200, Plan::new, |report| {
        failures.extend(report.violation.map(|violation| (report.seed, violation)));
        seen.extend(report.counts.into_keys());
    });
    assert_eq!(failures, [], "replay one with `--example simulate -- --trace --seeds SEED`");
    let games = Game::ALL.iter().map(|game| format!("game {}", game.name()));
    for what in COVERED.split(',').map(|what| what.trim().to_owned()).chain(games) {
        assert!(seen.contains(&what), "no seed had a {what}");
    }
}

#[test]
fn one_seed_reproduces_a_run_exactly() {
    let run = || Vec::from_iter((1000..1006).map(|seed| Plan::new(seed).run()));
    let reports = run();
    assert_eq!(reports, run());
    assert_eq!(BTreeSet::from_iter(reports.iter().map(|report| report.fingerprint)).len(), reports.len());
}

#[track_caller]
fn assert_caught(bug: Bug, rule: Rule) {
    let mut violations =
        (0..200).filter_map(|seed| Plan { bug: Some(bug), ..Plan::new(seed) }.run().violation);
    let mut broken = Vec::new();
    let is_caught = violations.any(|violation| {
        broken.push(violation.rule);
        violation.rule == rule
    });
    assert!(is_caught, "only {broken:?}");
}

#[test]
fn sending_before_the_commit_is_caught() {
    assert_caught(Bug::SendsBeforeCommit, Rule::OneStepSigned);
}

#[test]
fn skipping_signature_checks_is_caught() {
    assert_caught(Bug::SkipsSignatures, Rule::NothingInvalidRanked);
}

#[test]
fn a_disk_that_never_flushes_is_caught() {
    assert_caught(Bug::SkipsFlush, Rule::NoResultLost);
}

#[test]
fn dropping_sync_is_caught() {
    assert_caught(Bug::DropsSync, Rule::ReplicasConverge);
}

#[test]
fn showing_a_line_twice_is_caught() {
    assert_caught(Bug::RepeatsEvents, Rule::ChatIsTrue);
}

#[test]
fn a_match_that_hangs_is_caught() {
    assert_caught(Bug::HangsInMatch, Rule::EveryMatchEnds);
}

#[test]
fn a_lobby_with_stale_points_is_caught() {
    assert_caught(Bug::HidesPoints, Rule::LobbiesAreTrue);
}

#[test]
fn connecting_without_a_rooms_key_is_caught() {
    assert_caught(Bug::SkipsRoomKey, Rule::NoPresenceLeaks);
}

#[test]
fn one_replica_for_all_rooms_is_caught() {
    assert_caught(Bug::SharesOneReplica, Rule::NoRecordLeaks);
}

#[test]
fn a_node_that_never_tries_a_relay_is_caught() {
    assert_caught(Bug::NeverRelays, Rule::PathsAreFound);
}

#[test]
fn telling_the_wrong_player_of_a_match_is_caught() {
    assert_caught(Bug::MixesUpClients, Rule::SeatsAreChosen);
}

#[test]
fn keeping_a_rival_charter_is_caught() {
    // Machines that hold two charters take each other for forgers, before any class is compared.
    assert_caught(Bug::TakesAnyCharter, Rule::HonestPeersKept);
}

#[test]
fn a_leaver_who_does_not_lose_is_caught() {
    assert_caught(Bug::NeverClaims, Rule::LeaversLose);
}

#[test]
fn a_loss_inflicted_on_a_player_who_was_there_is_caught() {
    assert_caught(Bug::NeverSaysItStayed, Rule::StayersNeverLose);
}

#[test]
fn a_party_whose_players_are_shown_a_stale_table_is_caught() {
    assert_caught(Bug::HidesRounds, Rule::TablesAgree);
}

#[test]
fn sending_an_answer_to_another_player_is_caught() {
    assert_caught(Bug::MisdirectsAnswers, Rule::AnswersAreSealed);
}
