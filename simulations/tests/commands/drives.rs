//! Drives that have no locks, or that fail. The kernel is told to refuse those calls.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use parlor_simulations::lan::{Class, Finished, Machine};
use parlor_storage::store::Store;
use parlor_storage::{Error, Folder};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};
use seccompiler::{SeccompFilter, SeccompRule};

use crate::accounts::files;
use crate::league;

/// System calls, each with the cases in which it fails. One with no cases always does.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> SeccompRule {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value);
    SeccompRule::new(vec![condition.expect("there is such an argument")]).expect("it has a condition")
}

fn range_locks() -> Calls {
    let commands = [libc::F_OFD_GETLK, libc::F_OFD_SETLK, libc::F_OFD_SETLKW];
    let cases = commands.map(|command| when(1, SeccompCmpOp::Eq, command as u64));
    Calls::from([(libc::SYS_fcntl, cases.into())])
}

fn all_locks() -> Calls {
    let mut calls = range_locks();
    calls.insert(libc::SYS_flock, Vec::new());
    calls
}

/// Runs `work` on a thread for which those calls fail, as they do for all that it starts.
fn refusing<T: Send>(calls: Calls, code: i32, work: impl FnOnce() -> T + Send) -> T {
    let machine = std::env::consts::ARCH.try_into().expect("seccomp knows this processor");
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, SeccompAction::Errno(code as u32), machine);
    let filter = BpfProgram::try_from(filter.expect("the filter is sound")).expect("the filter is short");
    std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            seccompiler::apply_filter(&filter).expect("the kernel has seccomp");
            work()
        });
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// [`Machine::run`] would start it from another thread.
fn run_from_this_thread(machine: &Machine, arguments: &[&str]) -> Finished {
    let output = machine.command(arguments).stdin(Stdio::null()).output().expect("it starts");
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Finished { status: output.status.code(), stdout, stderr }
}

#[track_caller]
fn assert_nothing_was_renamed(machine: &Machine) {
    let all = files(machine.data());
    assert!(!all.iter().any(|file| file.to_string_lossy().contains("damaged")), "{all:?}");
}

#[test]
fn a_drive_with_no_locks_works_whatever_it_says() {
    for code in [libc::EOPNOTSUPP, libc::ENOLCK, libc::ENOSYS, libc::EINVAL] {
        let (used, fresh) = (Machine::local(), Machine::local());
        used.store(league(6));
        let records = used.home().join("records.txt").display().to_string();
        refusing(all_locks(), code, || {
            assert_eq!(run_from_this_thread(&used, &["api"]).ok().lines().count(), 1, "no warning");
            run_from_this_thread(&used, &["export", &records]).ok();
            run_from_this_thread(&fresh, &["import", &records]).ok();
            assert!(run_from_this_thread(&fresh, &["verify"]).ok().contains("21 valid"));
        });
        assert_nothing_was_renamed(&used);
        assert!(fresh.run(&["verify"]).ok().contains("21 valid"));
    }
}

#[test]
fn with_no_locks_a_folder_still_has_one_user_and_outlasts_a_crash() {
    for calls in [all_locks(), range_locks()] {
        let machine = Machine::local();
        machine.store(league(6));
        refusing(calls, libc::ENOLCK, || {
            let mut first = machine.command(&["serve"]).stdout(Stdio::piped()).spawn().unwrap();
            let ready = BufReader::new(first.stdout.as_mut().unwrap()).lines().next();
            assert!(ready.unwrap().unwrap().contains("127.0.0.1"));
            run_from_this_thread(&machine, &["api"]).fails(1, "already running");
            run_from_this_thread(&machine, &["verify"]).fails(1, "already running");
            first.kill().unwrap();
            first.wait().unwrap();
            assert!(run_from_this_thread(&machine, &["verify"]).ok().contains("21 valid"));
        });
        assert_nothing_was_renamed(&machine);
    }
}

#[test]
fn a_drive_that_fails_is_never_taken_for_damage() {
    let machine = Machine::local();
    machine.store(league(30));
    let folder = Folder::lock(machine.data()).unwrap();
    let replica = machine.data().join("replica.redb");
    let healthy = fs::read(&replica).unwrap();
    let mut failures = Vec::from(
        [libc::SYS_pread64, libc::SYS_pwrite64, libc::SYS_fdatasync]
            .map(|call| Calls::from([(call, Vec::new())])),
    );
    // One unreadable page at a time, so that the failure comes at each stage of opening.
    let pages = healthy.chunks(4096).zip(0..).filter(|(page, _)| page.iter().any(|byte| *byte != 0));
    for (_, page) in pages {
        failures.push(Calls::from([(libc::SYS_pread64, vec![when(3, SeccompCmpOp::Eq, page * 4096)])]));
    }
    let mut refused = 0;
    for (calls, code) in failures.into_iter().zip([libc::EINVAL, libc::EIO, libc::ESTALE].into_iter().cycle())
    {
        fs::write(&replica, &healthy).unwrap();
        match refusing(calls, code, || Store::open(&folder, None).map(|(_, set_aside)| set_aside)) {
            Ok(set_aside) => assert_eq!(set_aside, None),
            Err(Error::Io(..)) => refused += 1,
            Err(other) => panic!("{other}"),
        }
        assert_nothing_was_renamed(&machine);
    }
    assert!(refused > 20, "only {refused} failures were met");
}

#[test]
fn a_machine_on_a_drive_with_no_locks_takes_a_classs_new_code() {
    let mut laptop = Machine::local();
    let mut desk = Class::found(&mut laptop).on(Machine::local());
    desk.run(&[&["api"], &Class::ROOM[..]].concat()).ok();
    let code = Class::print(&laptop, &["class", "replace-code", "--as", "Teacher"]);
    laptop.set_secret(code.trim_end());
    desk.set_secret(code.trim_end());
    let teacher = laptop.api(&Class::ROOM);
    let address = teacher.address();
    let joining = [&["api", "--peer", &address], &Class::ROOM[..]].concat();
    assert!(
        refusing(all_locks(), libc::ENOLCK, || run_from_this_thread(&desk, &joining)).ok().contains("ready")
    );
}
