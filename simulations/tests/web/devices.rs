//! The host's page and a class's projector, from another device.

use serde_json::json;

use crate::browser_at;
use crate::classes::hosted;

#[test]
fn the_secret_address_opens_nothing_from_another_machine() {
    let (_laptop, _, host) = hosted();
    let mut own = host.browser();
    own.load(&host.secret_path).is(200, "data-token");
    assert!(host.printed.concat().contains(&format!("http://127.0.0.1:{}/host/", host.address.port())));
    own.address = [127, 0, 0, 2].into();
    own.send(own.upgrade(&host.secret_path)).is(403, "only on the host's own machine");
    own.download("/sheet", &[]).is(403, "");
    for path in [&host.secret_path, "/host/", "/projector"] {
        own.get(path).is(403, "One-time code");
    }
}

#[test]
fn a_phone_that_is_let_in_runs_the_class_without_its_codes_until_it_is_shut_out() {
    let (_laptop, class, host) = hosted();
    let (mut page, mut phone, mut an) = (host.page(), browser_at(&host, 2), host.guest("Lê An"));
    page.wait(&class.code);
    let waiting = phone.type_code(&page.make_code("offer hosting"));
    page.wait(&phone.check_number(&waiting));
    page.tap("handover let_in ");
    let mut desk = phone.wait_to_be_let_in(&waiting);
    desk.act(json!({"hosting": {"offer": "hosting"}}));
    desk.tap("admit ");
    an.tab.wait("id=\"players\"");
    let view = desk.wait("Seats 1");
    for secret in [&class.code, &host.secret_path, "one-time-code", "replace_code"] {
        assert!(!view.contains(secret), "{secret}");
    }
    phone.download("/sheet", &[]).is(200, "Lê An");

    let mut elsewhere = phone.clone();
    elsewhere.address = [127, 0, 0, 3].into();
    elsewhere.send(elsewhere.upgrade("/host/")).is(403, "");
    page.tap("shut_out ");
    desk.wait_closed();
    phone.get("/host/").is(403, "One-time code");
}

#[test]
fn a_projector_that_is_let_in_is_no_more_than_that() {
    let (_laptop, _, host) = hosted();
    let (mut page, mut computer) = (host.page(), browser_at(&host, 2));
    let waiting = computer.type_code(&page.make_code("offer projector"));
    page.tap("handover let_in ");
    computer.wait_to_be_let_in(&waiting).wait("Join code");
    computer.download("/sheet", &[]).is(403, "");
    computer.get("/host/").is(403, "");
}
