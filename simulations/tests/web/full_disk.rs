//! A host whose disk has no room.

use parlor_protocol::testing::{key, win};
use parlor_simulations::lan::{Machine, Pair, SmallDisk};
use parlor_simulations::web::{Table, WebHost};

const PAUSED: &str = "id=\"paused\"";

#[test]
fn every_page_says_that_play_is_paused_and_a_stop_says_what_it_could_not_save() {
    let disk = SmallDisk::mounted();
    let machine = Machine::local().with_data(disk.path().join("data"));
    let between = Machine::local();
    let between = between.api(&[]);
    let arguments = ["--peer", &between.address()];
    let host = WebHost::start(&machine, &arguments);
    let (mut an, mut binh, mut chi) = (host.guest("An"), host.guest("Binh"), host.guest("Chi"));
    let mut page = host.page();
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&Pair::X_WINS[..2]);
    // The replica has spare pages, and it takes a peer's records to use them up.
    let fill_up = |first: u64| {
        disk.fill();
        let keeper = Machine::local();
        keeper.store((first..first + 60).flat_map(|a| (first..a).map(move |b| win([&key(a), &key(b)], 1))));
        (keeper.api(&arguments), keeper)
    };

    let _peer = fill_up(0);
    for tab in [&mut *table.mover, &mut *table.waiter, &mut chi.tab, &mut page] {
        tab.wait(PAUSED);
    }
    assert!(!table.mover.view().contains("data-running"));
    host.browser().open("/projector").wait(PAUSED);
    disk.free();
    table.mover.wait_gone(PAUSED);
    table.play(&Pair::X_WINS[2..]);
    table.waiter.wait("You win!");

    page.wait_gone(PAUSED);
    let _peer = fill_up(100);
    page.wait(PAUSED);
    host.process.signal("INT");
    host.process.finish().fails(1, "disk is full");
}
