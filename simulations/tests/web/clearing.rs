//! Guests who stay away.

use parlor_simulations::lan::Machine;
use parlor_simulations::web::{WebHost, marked};
use parlor_storage::Folder;
use parlor_storage::accounts::guests::Book;
use serde_json::json;

const DAY: u32 = 24 * 60 * 60;

/// Moves each guest's last visit back, on the disk of a host that has stopped.
fn age(machine: &Machine, days_of: impl Fn(&str) -> u32) {
    let book = Book::new(&Folder::lock(machine.data()).expect("the host has stopped"), None);
    for mut guest in book.read().expect("the guests can be read").guests {
        guest.seen -= DAY * days_of(&guest.account.name.to_string());
        book.save(&guest).expect("a guest can be saved");
    }
}

#[test]
fn one_who_never_played_is_cleared_after_30_days_from_every_machine() {
    let [here, between, there] = [(); 3].map(|()| Machine::local());
    let between = between.api(&[]);
    let arguments = ["--peer", &between.address()];
    let (host, other_host) = (WebHost::start(&here, &arguments), WebHost::start(&there, &arguments));
    let mut onlooker = other_host.guest("Onlooker");
    let names = ["Kept", "Played", "Recent", "Gone"];
    let mut guests = names.map(|name| host.guest(name));
    let [kept, played, ..] = &mut guests;
    kept.keep();
    played.tab.go("/alone/tictactoe");
    played.tab.act(json!({"cell": 4}));
    played.tab.wait(&marked(4));
    let pages = guests.each_ref().map(|guest| format!("/player/{}", guest.id));
    for (page, name) in pages.iter().zip(names) {
        onlooker.tab.go(page);
        onlooker.tab.wait(&format!("<h1>{name}</h1>"));
    }
    drop(host);

    age(&here, |name| if name == "Recent" { 29 } else { 31 });
    let host = WebHost::start(&here, &arguments);
    onlooker.tab.wait("has deleted their account");
    for guest in &mut guests {
        guest.browser.host = host.address;
    }
    assert_eq!(guests.each_mut().map(|guest| guest.browser.has_joined()), [true, true, true, false]);
    for (page, name) in pages.iter().zip(names).take(3) {
        assert!(onlooker.tab.go(page).contains(&format!("<h1>{name}</h1>")));
    }
}
