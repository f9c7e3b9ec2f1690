//! Knockouts among bots, each on a host of its own.

use parlor_simulations::lan::{Api, Lan, Machine, Process, until};
use serde_json::{Value, json};

fn settled(bracket: &Value) -> usize {
    let pairings = bracket["rounds"].as_array().into_iter().flatten().flat_map(Value::as_array).flatten();
    pairings.filter(|pairing| !pairing["winner"].is_null()).count()
}

/// Starts a bot on each machine, and opens a knockout that all enter. Gives the bots and its id.
fn gather(machines: &[Machine], organiser: &mut Api) -> (Vec<Process>, Value) {
    let bots = Vec::from_iter(machines.iter().enumerate().map(|(number, machine)| {
        let name = format!("Bot{number}");
        machine.create_bot(&name);
        machine.start(&["bot", "--as", &name, "--level", "normal", "--tournaments"])
    }));
    organiser.send(json!({"cmd": "tournament.open", "game": "caro", "format": "knockout"}));
    let is_full =
        |event: &Value| event["open"][0]["entrants"].as_array().is_some_and(|all| all.len() == bots.len());
    let id = organiser.wait_until("a full field", is_full).1["open"][0]["tournament"].take();
    (bots, id)
}

/// Follows a knockout to its end, and requires that every bot holds the same final bracket.
fn finish(id: &Value, watcher: &mut Api, machines: &[Machine], mut bots: Vec<Process>) -> Value {
    let show = json!({"cmd": "tournament.show", "tournament": id});
    until("the watcher has the start", || {
        watcher.ask(json!({"cmd": "tournament.list"}), "tournaments")["started"][0]["tournament"] == *id
    });
    watcher.send(show.clone());
    let is_named = |row: &Value| row["name"].is_string();
    let is_last = |event: &Value| {
        event["over"] == true && event["standings"].as_array().is_some_and(|rows| rows.iter().all(is_named))
    };
    // Each result gets a deadline of its own.
    let last = loop {
        let bracket = watcher.wait("tournament");
        if is_last(&bracket) {
            break bracket;
        }
    };
    // A bye counts as settled.
    assert_eq!(
        (settled(&last), &last["champion"]),
        (bots.len().next_power_of_two() - 1, &last["standings"][0]["id"])
    );

    // A bot tells nobody what it holds, so its folder is read from a copy while it runs.
    for machine in machines {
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
    for (bot, machine) in bots.iter_mut().zip(machines) {
        assert_eq!(bot.exit(), Some(0));
        assert_eq!(machine.api(&["--offline"]).ask(show.clone(), "tournament"), last);
    }
    last
}

#[test]
fn sixteen_bots_finish_a_caro_knockout_though_its_organiser_is_killed() {
    const BOTS: usize = 16;
    let lan = Lan::new(BOTS + 2);
    let machines = Vec::from_iter((0..BOTS + 2).map(|host| lan.host(host).machine()));
    let mut organiser = machines[BOTS].player("Giang", &[]);
    let (bots, id) = gather(&machines[..BOTS], &mut organiser);

    // One bot sleeps until the organiser is dead, so the tournament can't end before that.
    bots[0].signal("STOP");
    organiser.send(json!({"cmd": "tournament.start"}));
    let midway = organiser.wait_until("four results", |event| settled(event) >= 4).1;
    assert_eq!(midway["over"], false);
    drop(organiser);
    bots[0].signal("CONT");

    let last = finish(&id, &mut machines[BOTS + 1].api(&[]), &machines[..BOTS], bots);
    assert_eq!(last["standings"][0]["wins"], 4);
}

#[test]
fn thirty_bots_behind_firewalls_finish_a_knockout_through_one_open_machine() {
    const BOTS: usize = 30;
    let lan = Lan::new(BOTS + 2);
    (0..=BOTS).for_each(|host| lan.host(host).firewall_like_windows());
    let machines = Vec::from_iter((0..BOTS + 2).map(|host| lan.host(host).machine()));
    let _serve = machines[BOTS + 1].start(&["serve"]);
    let mut organiser = machines[BOTS].player("Giang", &[]);
    let (bots, id) = gather(&machines[..BOTS], &mut organiser);
    organiser.send(json!({"cmd": "tournament.start"}));
    finish(&id, &mut organiser, &machines[..BOTS], bots);
    assert_eq!(organiser.status()["peers"], 1);
}
