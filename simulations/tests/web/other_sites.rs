//! What keeps another site, or another player's text, from acting in a guest's browser.

use parlor_simulations::lan::{Machine, PASSWORD};
use parlor_simulations::web::{Browser, Request, WebHost, after};
use serde_json::json;

use crate::open_host;

const MARKUP: &str = "\"><script>alert(1)</script><img src=x onerror='alert(1)'>&amp;";
const ESCAPED: &str =
    "&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x onerror='alert(1)'&gt;&amp;amp;";

type Command<'a> = Box<dyn Fn(&Browser) -> Request + 'a>;

/// Every request that does something, with a browser that could make it and the status that it would get.
fn commands(host: &WebHost) -> [(Browser, Command<'_>, u16); 5] {
    let visiting = |path| {
        let mut browser = host.browser();
        browser.get(path);
        browser
    };
    let mut an = host.guest("An");
    an.keep();
    let sign_in = [("name", "An"), ("password", PASSWORD)];
    [
        (visiting("/"), Box::new(|browser| browser.form("/join", &[("name", "Binh")])), 303),
        (visiting("/"), Box::new(move |browser| browser.form("/sign-in", &sign_in)), 303),
        (an.browser.clone(), Box::new(|browser| browser.download_request("/export", &[])), 200),
        (an.browser, Box::new(|browser| browser.upgrade("/")), 101),
        (visiting(&host.secret_path), Box::new(|browser| browser.upgrade(&host.secret_path)), 101),
    ]
}

#[test]
fn a_command_with_a_foreign_host_or_origin_is_refused_and_changes_nothing() {
    let (_machine, host) = open_host();
    let port = host.address.port();
    for (mut browser, command, status) in commands(&host) {
        let had_joined = browser.clone().has_joined();
        for name in
            [format!("other.example:{port}"), format!("127.0.0.1.other.example:{port}"), "127.0.0.2".into()]
        {
            let rebound = command(&browser).with("Host", &name).with("Origin", &format!("http://{name}"));
            let refusal = browser.send(rebound).is(403, "--http-name");
            assert_eq!(refusal.header("set-cookie"), "");
        }
        browser.send(command(&browser).without("Host")).is(403, "--http-name");
        for origin in
            ["http://other.example", "null", "http://127.0.0.1:1", &format!("https://127.0.0.1:{port}")]
        {
            let refusal = browser.send(command(&browser).with("Origin", origin)).is(403, "another site");
            assert_eq!(refusal.header("set-cookie"), "");
        }
        assert_eq!(browser.clone().has_joined(), had_joined);
        browser.send(command(&browser)).is(status, "");
    }
}

#[test]
fn a_command_without_its_own_token_is_refused_and_changes_nothing() {
    let (_machine, host) = open_host();
    let others_token = host.guest("Chi").browser.token;
    for (mut browser, command, status) in commands(&host) {
        let had_joined = browser.clone().has_joined();
        for token in ["", &others_token, &browser.token[1..]] {
            let mut forger = browser.clone();
            forger.token = token.to_owned();
            forger.send(command(&forger)).is(403, "out of date");
        }
        crate::browser_at(&host, 2).send(command(&browser)).is(403, "");
        assert_eq!(browser.clone().has_joined(), had_joined);
        browser.send(command(&browser)).is(status, "");
    }
}

#[test]
fn a_page_is_served_only_by_the_hosts_own_names() {
    let machine = Machine::local();
    let host = WebHost::start(&machine, &["--http-name=games.test"]);
    let mut browser = host.browser();
    for (name, status) in
        [("games.test", 200), ("localhost", 200), ("127.0.0.1", 200), ("my.games.test", 403)]
    {
        let name = format!("{name}:{}", host.address.port());
        browser.send(browser.request("GET", "/").with("Host", &name)).is(status, "");
    }
}

#[test]
fn cookies_are_hidden_from_scripts_and_named_for_their_host() {
    let ((_here, first), (_there, second)) = (open_host(), open_host());
    let mut browser = first.browser();
    browser.join("/", "An");
    let page = browser.get("/?lang=vi");
    assert_eq!(page.all("set-cookie").len(), 2);
    for cookie in page.all("set-cookie") {
        assert!(cookie.ends_with("; HttpOnly; SameSite=Lax") && cookie.contains("Max-Age="), "{cookie}");
    }
    assert!(browser.cookies.values().all(|value| value.len() == 2 || !page.text().contains(value)));

    browser.host = second.address;
    browser.join("/", "Binh");
    browser.host = first.address;
    browser.open("/account").wait("<h1>An</h1>");
}

#[test]
fn every_kind_of_answer_has_the_strict_policy() {
    let (_machine, host) = open_host();
    let (mut guest, mut newcomer) = (host.guest("An").browser, host.browser());
    let form = newcomer.get("/").is(200, "Your name");
    let script = after(&form.text(), "src=\"")[0].to_owned();
    let answers = [
        form,
        newcomer.get(&script).is(200, ""),
        newcomer.get("/assets/0/live.js").is(404, ""),
        newcomer.get("/name?name=A+B").is(200, "AB"),
        newcomer.get("/nowhere").is(404, "no page"),
        newcomer.post("/name", &[]).is(405, ""),
        newcomer.get("/socket").is(400, ""),
        newcomer.send(newcomer.request("POST", "/join")).is(415, ""),
        newcomer.post("/join", &[("name", &"a".repeat(5000))]).is(413, ""),
        newcomer.post("/join", &[("name", "-")]).is(422, ""),
        newcomer.post("/join", &[("name", "Binh")]).is(303, ""),
        guest.get(&host.secret_path).is(200, "data-token"),
        guest.get("/").is(200, "data-token"),
        guest.send(guest.upgrade("/")).is(101, ""),
        guest.send(guest.request("GET", "/").with("Host", "other.example")).is(403, ""),
        guest.send(guest.request("GET", "/").with("Origin", "null")).is(403, ""),
    ];
    for answer in answers {
        let policy = answer.header("content-security-policy");
        for rule in
            ["default-src 'none';", "script-src 'self';", "style-src 'self';", "frame-ancestors 'none';"]
        {
            assert!(policy.contains(rule), "{answer:?}");
        }
        assert!(!policy.contains("unsafe") && !policy.contains('*') && !policy.contains("other.example"));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
        let is_asset = answer.header("content-type").contains("javascript");
        assert_eq!(answer.header("cache-control") == "no-store", !is_asset, "{answer:?}");
    }
}

#[test]
fn markup_in_a_name_stays_text() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    for page in
        [browser.sign_up("/", MARKUP).is(422, ESCAPED), browser.sign_in(MARKUP, MARKUP).is(403, ESCAPED)]
    {
        assert!(!page.text().contains("<script>") && !page.text().contains("<img"), "{}", page.text());
    }
    assert!(browser.get("/name?name=%3Cb%3E").header("content-type").starts_with("text/plain"));
    assert!(!browser.has_joined());
}

#[test]
fn markup_in_chat_stays_text() {
    let (here, there) = (Machine::local(), Machine::local());
    let mut bot = there.player("Bot", &[]);
    let host = WebHost::start(&here, &["--peer", &bot.address()]);
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    bot.sees(&binh.id, "online");
    binh.tab.wait(&bot.id());
    an.tab.say(&format!("one {MARKUP}"));
    bot.send(json!({"cmd": "say", "text": format!("two {MARKUP}")}));
    binh.tab.wait(&format!("one {ESCAPED}"));
    let view = binh.tab.wait(&format!("two {ESCAPED}"));
    assert!(!view.contains("<script") && !view.contains("<img"), "{view}");
}
