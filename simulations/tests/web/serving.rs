//! Starting a host: what it prints, where it listens, and HTTPS.

use std::collections::BTreeSet;
use std::fs;
use std::io::BufReader;
use std::sync::Arc;

use parlor_simulations::lan::{Machine, Process};
use parlor_simulations::web::{Request, WebHost};
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::open_host;

/// A throwaway: self-signed for games.test, for a hundred years. Its keys are public, and guard nothing.
const CERT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/certificate/cert.pem");
const KEY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/certificate/key.pem");
const OTHER_KEY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/certificate/other-key.pem");

/// The TCP ports that a process listens on.
fn ports(process: &Process) -> BTreeSet<u16> {
    let files = fs::read_dir(format!("/proc/{}/fd", process.pid())).expect("it is running").flatten();
    let files = BTreeSet::from_iter(files.flat_map(|file| fs::read_link(file.path())));
    let tables =
        String::from_iter(["/proc/net/tcp", "/proc/net/tcp6"].into_iter().flat_map(fs::read_to_string));
    let port = |line: &str| {
        let columns = Vec::from_iter(line.split_whitespace());
        let is_listening =
            columns[3] == "0A" && files.contains(std::path::Path::new(&format!("socket:[{}]", columns[9])));
        u16::from_str_radix(columns[1].split_once(':').filter(|_| is_listening)?.1, 16).ok()
    };
    tables.lines().filter_map(port).collect()
}

#[test]
fn the_first_line_is_the_address_alone_and_the_qr_code_follows() {
    let (_machine, mut host) = open_host();
    assert_eq!(host.printed[0], format!("http://{}/", host.address));
    assert!(host.printed[1..10].iter().any(|line| line.contains('█')), "{:#?}", host.printed);
    host.process.close_stdin();
    host.guest("An");
}

#[test]
fn nothing_listens_for_browsers_unless_asked() {
    let machine = Machine::local();
    let node = machine.api(&[]);
    assert_eq!(
        Vec::from_iter(ports(&node.process).iter().map(|port| format!("127.0.0.1:{port}"))),
        [node.address()]
    );
    node.quit();
    assert!(!machine.data().join("guests").exists());
    let host = WebHost::start(&machine, &["--offline"]);
    assert_eq!(ports(&host.process), [host.address.port()].into());
}

#[test]
fn a_taken_port_is_a_failure() {
    let (_machine, host) = open_host();
    let address = host.address.to_string();
    let failed =
        Machine::local().run(&["web", "--http", &address]).fails(1, &format!("{address} is already in use"));
    assert_eq!(failed.stdout, "");
}

#[test]
fn each_bad_certificate_file_has_its_message() {
    let machine = Machine::local();
    for (cert, key, message) in [
        ("lost.pem", KEY, "lost.pem"),
        (CERT, "lost.pem", "lost.pem"),
        (KEY, KEY, "key.pem holds no PEM certificate"),
        (CERT, CERT, "cert.pem holds no PEM private key"),
        (CERT, OTHER_KEY, "other-key.pem with the certificate"),
    ] {
        let failed =
            machine.run(&["web", "--http=127.0.0.1:0", "--cert", cert, "--key", key]).fails(1, message);
        assert_eq!(failed.stdout, "");
    }
    machine.run(&["web", "--http=127.0.0.1:0", "--cert", CERT]).fails(2, "--key");
}

#[test]
fn https_serves_pages_and_sockets_with_a_secure_cookie() {
    let machine = Machine::local();
    fs::write(machine.home().join("notepad.pem"), format!("\u{feff}{}", fs::read_to_string(CERT).unwrap()))
        .unwrap();
    let host = WebHost::start(&machine, &["--cert=notepad.pem", "--key", KEY, "--http-name=games.test"]);
    let name = format!("games.test:{}", host.address.port());
    let origin = format!("https://{name}");
    assert_eq!(host.printed[0], format!("{origin}/"));

    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(CERT).unwrap()).unwrap();
    #[expect(deprecated, reason = "It is the host's too")]
    let config = ClientConfig::builder_with_provider(ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap();
    let config = Arc::new(config.with_root_certificates(roots).with_no_client_auth());
    let mut browser = host.browser();
    // Each request comes from another address.
    let sent = std::cell::Cell::new(1);
    let send = |request: Request, origin: &str| {
        sent.set(sent.get() + 1);
        let tls = ClientConnection::new(config.clone(), "games.test".try_into().unwrap()).unwrap();
        let mut stream =
            BufReader::new(StreamOwned::new(tls, crate::browser_at(&host, sent.get()).connect()));
        request.with("Host", &name).with("Origin", origin).send_on(&mut stream).unwrap()
    };
    let page = send(browser.request("GET", "/"), &origin).is(200, "Your name");
    assert!(page.text().contains("/sign-in"));
    assert!(page.header("content-security-policy").ends_with(&format!(" wss://{name}")), "{page:?}");
    browser.remember(&page);
    let join = browser.form("/join", &[("name", "An")]);
    send(join.clone(), &format!("http://{name}")).is(403, "another site");
    let joined = send(join, &origin).is(303, "");
    assert!(joined.header("set-cookie").ends_with("; Secure"), "{joined:?}");
    browser.remember(&joined);
    browser.remember(&send(browser.request("GET", "/"), &origin).is(200, "data-token"));
    send(browser.upgrade("/"), &origin).is(101, "");
    send(browser.request("GET", &host.secret_path), &origin).is(200, "data-token");
    assert!(browser.request("GET", "/").send_on(&mut BufReader::new(browser.connect())).is_err());
}
