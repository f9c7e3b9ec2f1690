//! Large replicas. Signing them takes minutes, so they are kept under `target/`.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::thread;

use parlor_protocol::engine::io::Write;
use parlor_protocol::records::Verified;
use parlor_protocol::testing::{key, profile, win};
use parlor_simulations::lan::Machine;
use parlor_storage::Folder;
use parlor_storage::store::Store;

pub(crate) const PLAYERS: usize = 1000;
const BATCH: usize = 10_000;
/// The results are a minute apart from here on, which makes a million of them two years' worth.
const FIRST_AT: u32 = 1_700_000_000;

/// Profiles first, then tic-tac-toe results among those players.
pub(crate) fn records(range: Range<usize>) -> Vec<Verified> {
    let keys = Vec::from_iter((0..PLAYERS as u64).map(key));
    let record = |n: usize| match n {
        ..PLAYERS => profile(&keys[n], &format!("Player{n}"), false),
        _ => win([&keys[n % PLAYERS], &keys[(n + 1 + n / PLAYERS % (PLAYERS - 1)) % PLAYERS]], at(n)),
    };
    range.map(record).collect()
}

pub(crate) fn at(n: usize) -> u32 {
    FIRST_AT + 60 * n as u32
}

fn cached(count: usize) -> PathBuf {
    // A change to the format of records changes this id, and so starts afresh.
    let name = format!("replica-{count}-{:.16}", records(PLAYERS..PLAYERS + 1)[0].id().to_string());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !path.exists() {
        eprintln!("  signing {count} records, once");
        let draft = path.with_extension("draft");
        drop(std::fs::remove_dir_all(&draft));
        generate(&draft, count);
        std::fs::rename(draft, &path).expect("the folder can be renamed");
    }
    path
}

fn generate(path: &Path, count: usize) {
    let folder = Folder::lock(path).expect("no other benchmark is running");
    let (mut store, _) = Store::open(&folder, None).expect("the disk has room");
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for starts in Vec::from_iter((0..count).step_by(BATCH)).chunks(cores) {
        let sign = |start: usize| thread::spawn(move || records(start..count.min(start + BATCH)));
        for batch in Vec::from_iter(starts.iter().copied().map(sign)) {
            let writes = batch.join().expect("signing works").into_iter().map(Write::Put);
            store.commit(&Vec::from_iter(writes)).expect("the disk has room");
        }
    }
}

/// A machine whose replica holds that many records.
pub(crate) fn machine(count: usize) -> Machine {
    let machine = Machine::local();
    machine.clone_from(&Machine::local().with_data(cached(count)));
    // Or the node's first commit would pay for writing the copy out.
    let flush = |file: std::fs::DirEntry| std::fs::File::open(file.path())?.sync_all();
    let flushed = machine.data().read_dir().and_then(|mut files| files.try_for_each(|file| flush(file?)));
    flushed.expect("the disk has room");
    machine
}
