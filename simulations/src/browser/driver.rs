//! A W3C WebDriver server on a host of the LAN, and a blocking client of it.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU16, Ordering};

use serde_json::Value;

use crate::lan::{DEADLINE, Machine, Process};

/// A browser is a tree of processes, and all in a namespace of this kind end with its first.
const WITH_ITS_CHILDREN: [&str; 4] = ["--pid", "--fork", "--kill-child", "--mount-proc"];
/// The test is outside the host's network, so this joins its pipes to the server's port.
const BRIDGE: &str = "until exec 3<>/dev/tcp/127.0.0.1/$0; do sleep 0.1; done; cat <&3 & exec cat >&3";

/// The first of these programs that is on the `PATH`.
#[track_caller]
pub(super) fn find(names: &[&str]) -> PathBuf {
    let folders = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
    let mut paths = names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    let found = paths.find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{} isn't on the PATH: run `scripts/test.sh`", names[0]))
}

pub(super) struct Driver {
    port: u16,
    bridge: RefCell<Process>,
    answers: RefCell<BufReader<UnixStream>>,
    server: Process,
}

impl Driver {
    pub(super) fn start(machine: &Machine, program: &str, variables: &[(&str, &str)]) -> Driver {
        static NEXT_PORT: AtomicU16 = AtomicU16::new(9515);
        let port = NEXT_PORT.fetch_add(1, Ordering::Relaxed);
        let mut server = machine.program("unshare");
        server.args(WITH_ITS_CHILDREN).arg(find(&[program])).arg(format!("--port={port}"));
        // Through these a browser would reach the user's desktop, or look for their proxy.
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"] {
            server.env_remove(name);
        }
        server.env("no_proxy", "*").envs(variables.iter().copied());

        let (ours, theirs) = UnixStream::pair().expect("there is a pair of sockets");
        ours.set_read_timeout(Some(DEADLINE)).expect("a socket takes a timeout");
        let mut bridge = machine.program("bash");
        bridge.args(["-c", BRIDGE, &port.to_string()]);
        Driver {
            port,
            server: Process::start(server),
            bridge: Process::start_writing_to(bridge, OwnedFd::from(theirs).into()).into(),
            answers: BufReader::new(ours).into(),
        }
    }

    /// Gives the answer's value, or the server's error. A body of `null` is none.
    pub(super) fn request(&self, method: &str, path: &str, body: &Value) -> Result<Value, String> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: keep-alive\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            self.port,
            body.len()
        );
        self.bridge.borrow_mut().write(request.as_bytes());
        match read_answer(&mut self.answers.borrow_mut()) {
            Ok((true, value)) => Ok(value),
            Ok((false, value)) => Err(format!("{method} {path}: {} {}", value["error"], value["message"])),
            Err(error) => Err(format!("{method} {path}: no answer ({error}): {}", self.server.errors())),
        }
    }
}

/// Whether it is a success, and its value.
fn read_answer(answers: &mut BufReader<UnixStream>) -> io::Result<(bool, Value)> {
    let lines = answers.lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head = lines.map(|line| Ok(line?.to_lowercase())).collect::<io::Result<Vec<_>>>()?;
    let length = head.iter().find_map(|line| line.strip_prefix("content-length:")?.trim().parse().ok());
    let mut body = vec![0; length.ok_or(io::ErrorKind::UnexpectedEof)?];
    answers.read_exact(&mut body)?;
    Ok((head[0].contains(" 200 "), serde_json::from_slice::<Value>(&body)?["value"].take()))
}
