//! Removing someone outside a class.

use parlor_simulations::lan::{Machine, Pair};
use parlor_simulations::web::{Table, WebHost};
use serde_json::json;

use crate::open_host;

#[test]
fn a_guest_who_is_offline_leaves_the_hosts_pages_and_projector_for_good_until_let_back_in() {
    let (machine, host) = open_host();
    let (mut rude, mut binh) = (host.guest("Rude"), host.guest("Binh"));
    Table::start(&mut rude, &mut binh, "tictactoe").play(&Pair::X_WINS);
    binh.tab.wait("class=\"result");
    drop(host);

    let host = WebHost::start(&machine, &[]);
    let (mut page, mut projector) = (host.page(), host.browser().open("/projector"));
    projector.wait("Rude");
    page.tap(&format!("remove {}", rude.id));
    page.tap("yes");
    projector.wait_gone("Rude");
    drop(host);

    let host = WebHost::start(&machine, &[]);
    binh.come_back(&host);
    for path in ["/", &format!("/player/{}", binh.id), "/boards"] {
        assert!(!binh.tab.go(path).contains("Rude"), "{path}");
    }
    assert!(
        !binh.browser.download("/sheet", &[("contents", "results")]).is(200, "Binh").text().contains("Rude")
    );
    let mut page = host.page();
    page.tap(&format!("readmit {}", rude.id));
    binh.tab.wait("Rude");
}

#[test]
fn another_machines_player_leaves_with_their_chat_and_their_tournament() {
    let (here, there) = (Machine::local(), Machine::local());
    let mut rude = there.player("Rude", &[]);
    let arguments = ["--peer", &rude.address()];
    let host = WebHost::start(&here, &arguments);
    let (mut an, mut page) = (host.guest("An"), host.page());
    an.tab.wait("Rude");
    rude.send(json!({"cmd": "say", "text": "bad words"}));
    rude.send(json!({"cmd": "tournament.open", "game": "caro", "format": "knockout"}));
    an.tab.wait("bad words");
    an.tab.wait("id=\"tournament\"");
    page.tap(&format!("remove {}", rude.id()));
    page.tap("yes");
    an.tab.wait_until("no trace of them", |view| {
        ["Rude", "bad words", "id=\"tournament\""].iter().all(|trace| !view.contains(trace))
    });
    drop(host);
    WebHost::start(&here, &arguments).page().offers(&format!("readmit {}", rude.id()));
}
