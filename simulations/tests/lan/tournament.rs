//! A tournament that needs no node in particular.

use parlor_simulations::lan::{Lan, Machine, until};
use serde_json::{Value, json};

const BOTS: usize = 16;

fn settled(bracket: &Value) -> usize {
    let pairings = bracket["rounds"].as_array().into_iter().flatten().flat_map(Value::as_array).flatten();
    pairings.filter(|pairing| !pairing["winner"].is_null()).count()
}

#[test]
fn sixteen_bots_finish_a_caro_knockout_though_its_organiser_is_killed() {
    let Some(lan) = Lan::new(BOTS + 2) else { return };
    let machines = Vec::from_iter((0..BOTS + 2).map(|host| lan.host(host).machine()));
    let mut bots = Vec::from_iter(machines[..BOTS].iter().enumerate().map(|(number, machine)| {
        let name = format!("Bot{number}");
        machine.create_bot(&name);
        machine.start(&["bot", "--as", &name, "--level", "normal", "--tournaments"])
    }));
    let mut organiser = machines[BOTS].player("Giang", &[]);
    organiser.send(json!({"cmd": "tournament.open", "game": "caro", "format": "knockout"}));
    let is_full =
        |event: &Value| event["open"][0]["entrants"].as_array().is_some_and(|all| all.len() == BOTS);
    let id = organiser.wait_until("a full field", is_full).1["open"][0]["tournament"].take();

    // One bot sleeps until the organiser is dead, so the tournament can't end before that.
    bots[0].signal("STOP");
    organiser.send(json!({"cmd": "tournament.start"}));
    let midway = organiser.wait_until("four results", |event| settled(event) >= 4).1;
    assert_eq!(midway["over"], false);
    drop(organiser);
    bots[0].signal("CONT");

    let mut projector = machines[BOTS + 1].api(&[]);
    let show = json!({"cmd": "tournament.show", "tournament": id});
    until("the projector has the start", || {
        projector.ask(json!({"cmd": "tournament.list"}), "tournaments")["started"][0]["tournament"] == id
    });
    projector.send(show.clone());
    let is_named = |row: &Value| row["name"].is_string();
    let is_last = |event: &Value| {
        event["over"] == true && event["standings"].as_array().is_some_and(|rows| rows.iter().all(is_named))
    };
    let last = projector.wait_until("a champion", is_last).1;
    assert_eq!((settled(&last), &last["champion"]), (BOTS - 1, &last["standings"][0]["id"]));
    assert_eq!(last["standings"][0]["wins"], 4);

    // A bot tells nobody what it holds, so its folder is read from a copy while it runs.
    for machine in &machines[..BOTS] {
        until("a bot holds the final bracket", || {
            let copy = Machine::local();
            copy.clone_from(machine);
            let mut reader = copy.api(&["--offline"]);
            reader.send(show.clone());
            reader
                .wait_until("an answer", |event| event["event"] == "tournament" || event["event"] == "error")
                .1
                == last
        });
    }
    bots.iter().for_each(|bot| bot.signal("TERM"));
    for (bot, machine) in bots.iter_mut().zip(&machines) {
        assert_eq!(bot.exit(), Some(0));
        assert_eq!(machine.api(&["--offline"]).ask(show.clone(), "tournament"), last);
    }
}
