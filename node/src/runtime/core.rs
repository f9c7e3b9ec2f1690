//! The engine joined to its store. The real driver and the simulator both run this.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor_protocol::engine::io::{Check, Effects, Input, Job, Judgement, Now, Send, To, Write};
use parlor_protocol::engine::{self, Cue, Engine};
use parlor_protocol::records::{MatchId, RecordId, Verified};
use parlor_protocol::wire::Message;
use parlor_storage::store::{Store, Stored};

use crate::runtime::event::Event;
use crate::runtime::loading::{self, Paging};
use crate::{Error, FileError};

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// How often a node with nothing to write looks whether its data folder is still there.
const CHECK_EVERY: Duration = Duration::from_millis(500);

pub struct Core {
    pub engine: Engine,
    store: Store,
    /// What the inputs since the last commit have asked for.
    staged: Effects,
    /// Writes that the disk has refused. Until they land, nothing signed leaves this node.
    unwritten: Vec<Write>,
    disk: Disk,
    retry_at: Duration,
    /// Results that aren't on the disk yet.
    unsaid: Vec<(To, Event)>,
    /// The matches that the engine was last told aren't on the disk, while that fails.
    told_unsaved: Option<BTreeSet<MatchId>>,
    paging: Paging,
}

/// What the client was last told of the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Disk {
    Working,
    Failing,
    Gone,
}

/// What the driver must do. Everything that it rests on is already on the disk.
#[derive(Debug, Default)]
pub struct Output {
    pub sends: Vec<Send>,
    pub work: Vec<Work>,
    pub events: Vec<(To, Event)>,
    pub wake_at: Duration,
}

/// Something slow, whose result goes back to [`Core::handle`].
#[derive(Debug)]
pub enum Work {
    Check(Check),
    Load(Vec<Stored>),
}

impl Work {
    pub fn is_urgent(&self) -> bool {
        matches!(self, Work::Check(check) if check.is_urgent())
    }

    pub fn run(self) -> Input {
        match self {
            Work::Check(check) => check.run(),
            Work::Load(page) => Input::Loaded(loading::records(&page)),
        }
    }
}

/// Whether it may say something that a restart, with nothing stored, would contradict.
fn needs_the_disk(send: &Send) -> bool {
    match send {
        Send::Direct(_, bytes) => {
            !matches!(Message::decode(bytes), Some(Message::Paused { .. } | Message::Farewell {}))
        }
        other => matches!(other, Send::Gossip(_)),
    }
}

impl Core {
    /// The first [`Input::Tick`] starts loading the store's records.
    pub fn new(mut config: engine::Config, mut store: Store) -> Result<Core, FileError> {
        config.journals = store.journals()?;
        config.agendas = store.agendas()?;
        let paging = Paging::new(&config.replica);
        let writes = loading::merge_copies(&mut store, &mut config.replica)?;
        Ok(Core {
            paging,
            engine: Engine::new(config),
            store,
            staged: Effects { writes, ..Effects::default() },
            unwritten: Vec::new(),
            disk: Disk::Working,
            retry_at: Duration::ZERO,
            unsaid: Vec::new(),
            told_unsaved: None,
        })
    }

    /// Takes one input, and commits what it writes.
    pub fn handle(&mut self, now: Now, input: Input) -> Output {
        self.stage(now, input);
        self.commit(now)
    }

    /// Takes an input. Nothing comes of it until [`Core::commit`], so that many can share one.
    pub(crate) fn stage(&mut self, now: Now, input: Input) {
        let input = match input {
            // With no disk to keep it on, more from the network would only pile up.
            Input::Message(..) if !self.unwritten.is_empty() => Input::Tick,
            Input::Gossip { ticket, .. } if !self.unwritten.is_empty() => {
                self.staged.sends.push(Send::Judge(ticket, Judgement::Ignore));
                Input::Tick
            }
            input => input,
        };
        if let Input::Loaded(_) = input {
            self.paging.page_done();
        }
        let Effects { writes, sends, jobs, events, wake_at } = self.engine.handle(now, input);
        self.staged.writes.extend(writes);
        self.staged.sends.extend(sends);
        self.staged.jobs.extend(jobs);
        self.staged.events.extend(events);
        self.staged.wake_at = wake_at;
    }

    /// Whether the next commit has to wait for the disk.
    pub(crate) fn has_staged_writes(&self) -> bool {
        !self.staged.writes.is_empty()
    }

    /// Takes out an opponent's move, if that is all the news, to be shown before it is on the disk.
    /// That promises nothing so long as it came from another node, which would send it again.
    pub(crate) fn take_opponents_move(&mut self) -> Option<(To, Event)> {
        let [(_, engine::Event::Match(Cue::Turn, _))] = &self.staged.events[..] else { return None };
        self.staged.events.pop().map(|(to, event)| (to, Event::Engine(event)))
    }

    /// Writes all that is staged, and gives what may then be done.
    pub(crate) fn commit(&mut self, now: Now) -> Output {
        let mut output = Output::default();
        if let Some(done) = self.load(&mut output) {
            self.stage(now, done);
        }
        loop {
            let effects = std::mem::take(&mut self.staged);
            let written = self.write(now, effects.writes, &mut output);
            output.sends.extend(effects.sends.into_iter().filter(|send| written || !needs_the_disk(send)));
            for (to, event) in effects.events {
                let waits = match event {
                    engine::Event::Ended(_) => !written,
                    // What follows an ending mustn't overtake it.
                    engine::Event::Match(..) => self.unsaid.iter().any(|(held_for, _)| *held_for == to),
                    _ => false,
                };
                let queue = if waits { &mut self.unsaid } else { &mut output.events };
                queue.push((to, Event::Engine(event)));
            }
            output.wake_at = effects.wake_at;
            let mut inputs = Vec::from_iter(self.news_of_disk());
            for job in effects.jobs {
                match job {
                    Job::Check(check) => output.work.push(Work::Check(check)),
                    Job::Fetch(fetch) => inputs.extend(self.store.with_records(|read| fetch.run(read))),
                }
            }
            if inputs.is_empty() {
                return output;
            }
            for input in inputs {
                self.stage(now, input);
            }
        }
    }

    fn unwritten_records(&self) -> impl Iterator<Item = &Verified> {
        self.unwritten
            .iter()
            .filter_map(|write| if let Write::Put(record) = write { Some(record) } else { None })
    }

    fn unsaved_matches(&self) -> BTreeSet<MatchId> {
        self.unwritten_records().filter_map(|record| record.claim().match_id()).collect()
    }

    /// The engine pauses play while the disk fails, and shows no result that isn't on it.
    fn news_of_disk(&mut self) -> Option<Input> {
        let unsaved = (self.disk != Disk::Working).then(|| self.unsaved_matches());
        (unsaved != self.told_unsaved).then(|| {
            self.told_unsaved.clone_from(&unsaved);
            Input::Unsaved(unsaved)
        })
    }

    /// Tries the disk one last time, and says what is lost if it still refuses.
    pub(crate) fn close(&mut self) -> Result<(), Error> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let results = self.unsaved_matches().len();
        let others = self.unwritten_records().filter(|record| record.claim().match_id().is_none()).count();
        match self.store.commit(&self.unwritten) {
            Err(cause) if results + others > 0 => Err(Error::Unsaved { results, others, cause }),
            _ => Ok(()),
        }
    }

    /// Reads on in the store.
    fn load(&mut self, output: &mut Output) -> Option<Input> {
        while let Some(page) = self.paging.next_page(&mut self.store) {
            output.work.push(Work::Load(page));
        }
        let done = self.paging.is_done() && !self.engine.is_loaded();
        output.events.extend(done.then_some((To::Operator, Event::Loaded)));
        done.then_some(Input::LoadDone)
    }

    /// Gives whether every write so far is on the disk.
    fn write(&mut self, now: Now, writes: Vec<Write>, output: &mut Output) -> bool {
        for write in writes {
            if let Write::Journal(player, _) = &write {
                self.unwritten.retain(|older| !matches!(older, Write::Journal(owner, _) if owner == player));
            }
            self.unwritten.push(write);
        }
        let is_urgent = self.disk == Disk::Working && !self.unwritten.is_empty();
        if !is_urgent && now.steady < self.retry_at {
            return self.unwritten.is_empty();
        }
        let tried =
            if self.unwritten.is_empty() { self.store.check() } else { self.store.commit(&self.unwritten) };
        if let Err(error) = tried {
            self.retry_at = now.steady + RETRY_EVERY;
            self.report(error, output);
            return self.unwritten.is_empty();
        }
        self.retry_at = now.steady + CHECK_EVERY;
        self.unwritten.clear();
        if std::mem::replace(&mut self.disk, Disk::Working) != Disk::Working {
            output.events.push((To::Operator, Event::DiskRecovered));
        }
        output.events.append(&mut self.unsaid);
        true
    }

    /// Tells the client once. A drive that is pulled out may first only fail, so its going is news too.
    fn report(&mut self, error: FileError, output: &mut Output) {
        let disk = if matches!(error, FileError::Gone(_)) { Disk::Gone } else { Disk::Failing };
        if self.disk == Disk::Working || (self.disk, disk) == (Disk::Failing, Disk::Gone) {
            self.disk = disk;
            tracing::error!(%error, "can't write the replica");
            output.events.push((To::Operator, Event::DiskFailing(error)));
        }
    }

    /// How many items wait in its queues and the engine's.
    pub fn backlog(&self) -> usize {
        self.unwritten.len() + self.unsaid.len() + self.engine.backlog()
    }

    pub fn records(&mut self, ids: impl IntoIterator<Item = RecordId>) -> Result<Vec<Vec<u8>>, FileError> {
        self.store.with_records(|read| ids.into_iter().filter_map(|id| read(&id)).collect())
    }
}
