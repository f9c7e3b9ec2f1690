//! Fitting ratings, for a very large replica and for a full class.

use std::time::Duration;

use parlor_node::client::Client;
use parlor_node::{Config, Folder, Node, Password, Session};
use parlor_protocol::records::Verified;
use parlor_protocol::replica::{ClassAct, MatchFilter, Replica, SortBy, WhichSeat};
use parlor_protocol::testing::{key, profile, unsigned_win};
use parlor_protocol::{Name, PlayerId, RealName};
use parlor_simulations::lan::PASSWORD;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::figures::{note, spread, time, under};
use crate::replicas::at;

const RUNS: usize = 9;

/// Results between players of hidden strengths, who mostly meet those near them in the list.
fn results(players: &[PlayerId], reach: usize) -> impl Iterator<Item = Verified> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let strengths = Vec::from_iter(players.iter().map(|_| random.random_range(-500.0..500.0)));
    (0..).map(move |n| {
        let one = random.random_range(0..players.len());
        let other = (one + random.random_range(1..reach)) % players.len();
        let wins = random.random_bool(1.0 / (1.0 + 10_f64.powf((strengths[other] - strengths[one]) / 400.0)));
        unsigned_win(
            if wins { [players[one], players[other]] } else { [players[other], players[one]] },
            at(n),
        )
    })
}

pub(crate) fn of_a_million() {
    let keys = Vec::from_iter((0..10_000).map(key));
    let players = Vec::from_iter(keys.iter().map(|key| key.player()));
    for (who, reach) in [("anyone", players.len()), ("30 neighbours", 16)] {
        let mut replica = Replica::default();
        let profiles = keys.iter().zip(0..).map(|(key, n)| profile(key, &format!("Player{n}"), false));
        for record in profiles.chain(results(&players, reach).take(1_000_000)) {
            replica.merge(&record);
        }
        let copies = Vec::from_iter((0..RUNS).map(|_| time(|| drop(replica.ledger()))));
        let ledger = replica.ledger();
        let fit = |_| {
            time(|| assert_eq!(ledger.board(MatchFilter::default(), SortBy::Rating).len(), players.len()))
        };
        under(
            &format!("10,000 players who meet {who}"),
            &Vec::from_iter((0..RUNS).map(fit)),
            Duration::from_secs(1),
        );
        note("on the node's thread", spread(&copies));
    }
}

pub(crate) fn in_a_class() {
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    let mut config = Config::new(Folder::lock(dir.path()).expect("it is new"));
    config.offline = true;
    let (lan, name) =
        (Node::start(config.clone()).expect("it starts"), Name::new("10A").expect("it is a name"));
    let mut teacher =
        Session::register(&lan, name.clone(), false, &Password::new(PASSWORD)).expect("it registers");
    config.room = Some(teacher.found_class(name, 7 * 60).expect("it is founded").room);
    let node = Node::start(config).expect("it starts");
    teacher.move_to(&node);
    node.status().expect("it loads");
    let mut desk = Client::new(&node);
    let players = Vec::from_iter((0..500).map(|n| key(n).player()));
    for (player, n) in players.iter().zip(0..) {
        let name = RealName::new(&format!("Học sinh {n}")).expect("it is a name");
        desk.send(
            teacher.class_command(ClassAct::Admit(*player, name, WhichSeat::Own)).expect("it is signed"),
        );
    }
    let mut results = results(&players, players.len());
    node.publish(results.by_ref().take(50_000).collect());
    let wins = || {
        let board = node.board(MatchFilter::default(), SortBy::Rating).expect("the node runs");
        board.iter().map(|rated| rated.row.tally.wins).sum::<u32>()
    };
    let mut before = wins();
    let mut follow = |result| {
        node.publish(vec![result]);
        before += 1;
        assert_eq!(wins(), before);
    };
    let times = Vec::from_iter(results.take(30).map(|result| time(|| follow(result))));
    under("a result to its ratings: 500 seats, 50,000", &times, Duration::from_millis(100));
}
