//! An arena beside a release, which can't enter it.

use parlor_simulations::lan::{Lan, converge};
use serde_json::json;

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn an_arena_is_hidden_from_the_release_and_does_it_no_harm() {
    let lan = Lan::new(3).expect("a mixed LAN needs network namespaces");
    let (old, lab, laptop) =
        (lan.host(0).machine().with_release(), lan.host(1).machine(), lan.host(2).machine());
    let (mut bystander, mut organiser) = (old.player("Cũ", &[]), laptop.player("Giang", &[]));
    bystander.sees(&organiser.id(), "online");
    let names = lab.create_bots(4);
    let _bots = lab
        .start(&[&["bot", "--tournaments"], &Vec::from_iter(names.iter().map(String::as_str))[..]].concat());
    organiser.send(json!({"cmd": "tournament.open", "game": "tictactoe", "format": "arena", "name": "Cúp", "minutes": 0.1}));
    let id =
        organiser.wait_until("four entrants", |event| event["open"][0]["entrants"][3].is_string()).1["open"]
            [0]["tournament"]
            .take();
    let joined = bystander.ask(json!({"cmd": "tournament.join", "tournament": id}), "error");
    assert_eq!(joined["message"], "there is no such tournament");
    organiser.send(json!({"cmd": "tournament.start"}));
    assert!(organiser.expect(json!({"event": "tournament", "closed": true}))["champion"].is_string());

    converge([&mut bystander, &mut organiser]);
    assert_eq!(bystander.ask(json!({"cmd": "tournament.list"}), "tournaments")["started"], json!([]));
    assert_eq!(bystander.status()["peers"], 2);
    assert_eq!(old.board(&[]), laptop.plain_board(&[]));
    assert_eq!(old.board(&[]).len(), 4);
}
