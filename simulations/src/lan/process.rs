//! A child process that can't outlive the test.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{DEADLINE, Finished, until_within};

/// Has the kernel kill a command when its parent ends, for when no destructor runs.
pub(super) const GUARD: [&str; 3] = ["setpriv", "--pdeathsig", "KILL"];

/// To the kernel the parent is a thread, so one that never ends starts them all.
fn spawn(command: Command) -> io::Result<Child> {
    type Order = (Command, Sender<io::Result<Child>>);
    static PARENT: LazyLock<Sender<Order>> = LazyLock::new(|| {
        let (sender, orders) = mpsc::channel::<Order>();
        thread::spawn(move || {
            orders.iter().for_each(|(mut command, reply)| drop(reply.send(command.spawn())))
        });
        sender
    });
    let (reply, child) = mpsc::channel();
    PARENT.send((command, reply)).expect("the parent thread never ends");
    child.recv().expect("the parent thread never ends")
}

pub(super) fn send_signal(name: &str, pid: impl std::fmt::Display) {
    let sent = Command::new("sh").arg("-c").arg(format!("kill -s {name} {pid}")).status();
    assert!(sent.is_ok_and(|status| status.success()), "can't send SIG{name}");
}

/// A running program, with its output read as it comes. Dropping it kills it.
#[derive(Debug)]
pub struct Process {
    child: Child,
    lines: Receiver<(Instant, String)>,
    errors: Arc<Mutex<String>>,
    error_reader: Option<JoinHandle<()>>,
    /// The reader of stdout waits for each channel that it is sent to close.
    stalls: Sender<Receiver<()>>,
}

fn read_lines(pipe: impl Read + Send + 'static, each: impl FnMut(String) + Send + 'static) -> JoinHandle<()> {
    let lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
    thread::spawn(move || lines.map(|line| String::from_utf8_lossy(&line).into_owned()).for_each(each))
}

impl Process {
    /// Starts a command, with pipes for all three streams.
    pub fn start(command: Command) -> Process {
        Process::start_writing_to(command, Stdio::piped())
    }

    /// Starts a command whose stdout goes there.
    pub fn start_writing_to(mut command: Command, stdout: Stdio) -> Process {
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        let program = command.get_program().to_owned();
        let mut child = spawn(command).unwrap_or_else(|error| panic!("can't run {program:?}: {error}"));
        let ((sender, lines), errors) = (mpsc::channel(), Arc::new(Mutex::new(String::new())));
        let stderr = child.stderr.take().expect("it is piped");
        let (stalls, asked_to_stall) = mpsc::channel::<Receiver<()>>();
        if let Some(stdout) = child.stdout.take() {
            read_lines(stdout, move |line| {
                drop(sender.send((Instant::now(), line)));
                if let Ok(stall) = asked_to_stall.try_recv() {
                    _ = stall.recv();
                }
            });
        }
        let kept = errors.clone();
        let keep = move |line: String| *kept.lock().unwrap_or_else(PoisonError::into_inner) += &(line + "\n");
        Process { child, lines, errors, error_reader: Some(read_lines(stderr, keep)), stalls }
    }

    /// Its id.
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Writes to its stdin.
    #[track_caller]
    pub fn write(&mut self, bytes: &[u8]) {
        let written = self.child.stdin.as_mut().expect("stdin is open").write_all(bytes);
        assert!(written.is_ok(), "the process has gone: {}", self.errors());
    }

    /// The next line on its stdout and the time that it came, if it comes in time.
    pub fn line_within(&self, limit: Duration) -> Result<(Instant, String), RecvTimeoutError> {
        self.lines.recv_timeout(limit)
    }

    /// Waits for the next line on its stdout.
    #[track_caller]
    pub fn line(&self) -> String {
        match self.line_within(DEADLINE) {
            Ok((_, line)) => line,
            Err(why) => panic!("no line came ({why}): {}", self.errors()),
        }
    }

    /// Stops reading its stdout after the next line, until the result is dropped.
    #[must_use]
    pub fn stop_reading(&self) -> Sender<()> {
        let (guard, stall) = mpsc::channel();
        self.stalls.send(stall).expect("stdout is open");
        guard
    }

    /// Whether one of its threads is waiting for room in a pipe.
    pub fn is_blocked_on_a_pipe(&self) -> bool {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).expect("it is running");
        let mut waits =
            threads.flatten().flat_map(|thread| std::fs::read_to_string(thread.path().join("wchan")));
        waits.any(|function| function.contains("pipe_write"))
    }

    /// Waits for `serve` or `bot` to be ready, and gives the first address that it prints.
    #[track_caller]
    pub fn address(&self) -> String {
        let line = self.line();
        let address = line.split(' ').find(|word| word.parse::<std::net::SocketAddr>().is_ok());
        address.unwrap_or_else(|| panic!("no address in {line:?}")).to_owned()
    }

    /// What it has written to stderr so far.
    pub fn errors(&self) -> String {
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Sends it a signal, named like `TERM`.
    pub fn signal(&self, name: &str) {
        send_signal(name, self.pid());
    }

    /// Waits for it to end, and gives its exit status, or `None` if a signal ended it.
    #[track_caller]
    pub fn exit(&mut self) -> Option<i32> {
        self.exit_within(DEADLINE)
    }

    #[track_caller]
    pub(super) fn exit_within(&mut self, deadline: Duration) -> Option<i32> {
        let mut status = None;
        until_within(deadline, "the process ends", || {
            status = self.child.try_wait().expect("it is our child");
            status.is_some()
        });
        drop(self.error_reader.take().map(JoinHandle::join));
        status?.code()
    }

    /// Ends its stdin.
    pub fn close_stdin(&mut self) {
        self.child.stdin = None;
    }

    /// Ends its stdin, and waits for it to end.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        self.close_stdin();
        let status = self.exit();
        Finished {
            status,
            stdout: self.lines.iter().map(|(_, line)| line + "\n").collect(),
            stderr: self.errors(),
        }
    }

    /// The most memory that it has held at once, in bytes.
    pub fn peak_memory(&self) -> u64 {
        self.kilobytes("VmHWM:") * 1024
    }

    /// The memory that it holds now, in bytes.
    pub fn memory(&self) -> u64 {
        self.kilobytes("VmRSS:") * 1024
    }

    /// Starts [`Process::peak_memory`] afresh.
    pub fn forget_peak_memory(&self) {
        std::fs::write(format!("/proc/{}/clear_refs", self.pid()), "5").expect("it is running");
    }

    fn kilobytes(&self, key: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap_or_default();
        let value = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
        value.and_then(|value| value.parse().ok()).expect("it is running")
    }

    /// The processor time that its living threads have used.
    pub fn cpu_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).expect("it is running");
        let stats =
            threads.flatten().flat_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")));
        Duration::from_nanos(stats.filter_map(|stat| stat.split(' ').next()?.parse::<u64>().ok()).sum())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
