//! One data folder, and the `parlor` commands that are run on it.

use std::path::{Path, PathBuf};
use std::process::Command;

use parlor_protocol::engine::io::Write;
use parlor_protocol::records::Verified;
use parlor_storage::Folder;
use parlor_storage::store::Store;
use serde_json::Value;
use tempfile::TempDir;

use super::host::ON_A_HOST;
use super::process::GUARD;
use super::{Api, Finished, Host, Process, namespace};

/// The password of every account that a [`Machine`] makes.
pub const PASSWORD: &str = "Mật-khẩu-1";

/// The `parlor` program of the same build as this test, example or benchmark.
pub fn parlor() -> PathBuf {
    let ours = std::env::current_exe().expect("a program has a path");
    let found =
        ours.ancestors().skip(1).take(2).map(|folder| folder.join("parlor")).find(|path| path.is_file());
    found.expect("`parlor` isn't built: run `cargo test --workspace` or `cargo build --workspace` first")
}

/// Brings [`parlor`] up to date, which Cargo doesn't do for an example or a benchmark.
pub fn build_parlor() {
    let Some(cargo) = std::env::var_os("CARGO") else { return };
    let mut build = Command::new(cargo);
    build
        .args(["build", "--quiet", "--workspace", "--bin", "parlor"])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    // Some build scripts watch these, and would have everything above them built twice.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|start| name.to_string_lossy().starts_with(start)) {
            build.env_remove(name);
        }
    }
    build.args((!cfg!(debug_assertions)).then_some("--release"));
    assert!(build.status().is_ok_and(|status| status.success()), "can't build `parlor`");
}

/// A data folder on a [`Host`], or on this computer.
#[derive(Debug)]
pub struct Machine {
    host: Option<Host>,
    home: TempDir,
    data: PathBuf,
    secret: Option<String>,
}

impl Host {
    /// A new, empty data folder on this host.
    pub fn machine(&self) -> Machine {
        Machine::on(Some(self.clone()))
    }

    /// Starts the calling test again on this host, where [`is_on_a_host`](super::is_on_a_host) is true, and requires that
    /// it passes. That is how a test gets sockets of its own on the LAN.
    #[track_caller]
    pub fn run_this_test(&self) {
        self.run_this_test_with(&[]);
    }

    /// The same, with these variables to tell it which part to play.
    #[track_caller]
    pub fn run_this_test_with(&self, variables: &[(&str, &str)]) {
        let (machine, thread) = (self.machine(), std::thread::current());
        let mut command = machine.program(std::env::current_exe().expect("a program has a path"));
        command.args(["--exact", thread.name().expect("a test's thread has its name")]).env(ON_A_HOST, "1");
        command.envs(variables.iter().copied());
        let mut test = Process::start(command);
        // It has deadlines of its own, and may wait for many things in turn.
        test.exit_within(10 * super::DEADLINE);
        let printed = test.finish().ok();
        assert!(printed.contains(" 1 passed"), "{printed}");
    }
}

impl Machine {
    /// One on this computer. Its nodes never look for others, and listen on 127.0.0.1 only.
    pub fn local() -> Machine {
        Machine::on(None)
    }

    fn on(host: Option<Host>) -> Machine {
        let home = tempfile::tempdir().expect("there is a temporary folder");
        Machine { host, data: home.path().join("Dữ liệu của tôi"), home, secret: None }
    }

    /// Keeps the data there instead.
    pub fn with_data(self, data: PathBuf) -> Machine {
        Machine { data, ..self }
    }

    /// Sets the secret that `--room` reads.
    pub fn set_secret(&mut self, secret: &str) {
        self.secret = Some(secret.to_owned());
    }

    /// Its data folder.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// Its home folder, where commands start.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Makes its data folder a copy of another's, as cloning a disk does.
    pub fn clone_from(&self, other: &Machine) {
        self.copy_data_from(other.data());
    }

    /// Fills its data folder with a copy of that folder.
    #[track_caller]
    pub fn copy_data_from(&self, folder: &Path) {
        let copied = Command::new("cp").arg("-aT").args([folder, self.data()]).status();
        assert!(copied.is_ok_and(|status| status.success()), "can't copy a data folder");
    }

    /// Puts records straight into its replica, while no node runs.
    pub fn store(&self, records: impl IntoIterator<Item = Verified>) {
        let folder = Folder::lock(&self.data).expect("no node is running");
        let (mut store, _) = Store::open(&folder, None).expect("the replica opens");
        store.commit(&Vec::from_iter(records.into_iter().map(Write::Put))).expect("the disk has room");
    }

    /// Any program on this machine, with no terminal, and Parlor's variables set.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let prefix = self.host.as_ref().map_or_else(|| GUARD.map(String::from).into(), Host::prefix);
        let mut command = namespace::command(&prefix);
        command.arg("setsid").arg(program).current_dir(self.home());
        for variable in ["PARLOR_NEW_PASSWORD", "PARLOR_ROOM_SECRET", "PARLOR_RECOVERY_CODE", "LANGUAGE"] {
            command.env_remove(variable);
        }
        command.env("XDG_DATA_HOME", self.home()).env("PARLOR_DATA_DIR", &self.data);
        command.env("HOME", self.home()).env("TMPDIR", self.home());
        command.env("LC_ALL", "en_US.UTF-8").env("PARLOR_PASSWORD", PASSWORD);
        command.envs(self.secret.iter().map(|secret| ("PARLOR_ROOM_SECRET", secret)));
        command
    }

    /// `parlor` with these arguments.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(parlor());
        if self.host.is_none() {
            command.arg("--no-mdns");
            command.args((!arguments.contains(&"--listen")).then_some("--listen=127.0.0.1:0"));
        }
        command.args(arguments);
        command
    }

    /// Starts `parlor`.
    pub fn start(&self, arguments: &[&str]) -> Process {
        Process::start(self.command(arguments))
    }

    /// Runs `parlor` to its end.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Finished {
        self.start(arguments).finish()
    }

    /// Starts `parlor api`, and waits until it is ready.
    #[track_caller]
    pub fn api(&self, arguments: &[&str]) -> Api {
        Api::new(self.start(&[&["api"], arguments].concat()))
    }

    /// Makes a bot's account.
    #[track_caller]
    pub fn create_bot(&self, name: &str) {
        self.run(&["account", "create", name, "--bot"]).ok();
    }

    /// Makes that many bots' accounts, `B0` and so on. Gives the arguments that sign them all in.
    #[track_caller]
    pub fn create_bots(&self, count: usize) -> Vec<String> {
        let create = |number| {
            self.create_bot(&format!("B{number}"));
            format!("--as=B{number}")
        };
        (0..count).map(create).collect()
    }

    /// Makes a bot's account, and starts `parlor api` as it.
    #[track_caller]
    pub fn player(&self, name: &str, arguments: &[&str]) -> Api {
        self.create_bot(name);
        self.api(&[&["--as", name], arguments].concat())
    }

    /// Every row of one of the bots' boards.
    #[track_caller]
    pub fn board(&self, arguments: &[&str]) -> Vec<Value> {
        let printed = self.run(&[&["leaderboard", "--bots", "--top=0", "--format=json"], arguments].concat());
        serde_json::from_str(&printed.ok()).expect("a board is a JSON array")
    }

    /// The same, with only the columns that every release prints.
    #[track_caller]
    pub fn plain_board(&self, arguments: &[&str]) -> Vec<Value> {
        let mut board = self.board(arguments);
        for row in board.iter_mut().filter_map(Value::as_object_mut) {
            row.retain(|key, _| key != "rating" && key != "provisional");
        }
        board
    }
}
