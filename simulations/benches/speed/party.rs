//! A party of questions among stand-in browsers, whose hosts are on 127.0.0.1.

use std::path::Path;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{Api, Machine};
use parlor_simulations::web::{Guest, Tab, WebHost};
use redb::{ReadableDatabase, ReadableTableMetadata, TableHandle};
use serde_json::json;

use crate::figures::{judge, note, spread, under};

const GOAL: Duration = Duration::from_millis(100);

struct Room {
    hosts: Vec<WebHost>,
    /// A guest of the first host, which has the projector too.
    leader: Guest,
    projector: Tab,
    phones: Vec<Guest>,
    machines: Vec<Machine>,
    _meeting: (Api, Machine),
}

/// What each round took.
#[derive(Default)]
struct Times {
    prompts: Vec<Duration>,
    tables: Vec<Duration>,
    verdicts: Vec<Duration>,
}

fn question(round: usize) -> String {
    format!("Câu {round}: Trong các thành phố sau đây, thành phố nào nằm bên bờ sông Hương?")
}

impl Room {
    fn new(hosts: usize, players: usize) -> Room {
        let machines = Vec::from_iter((0..hosts).map(|_| Machine::local()));
        // A web host doesn't print its address, so they meet at a node that does.
        let meeting_place = Machine::local();
        let meeting = meeting_place.api(&[]);
        let hosts =
            Vec::from_iter(machines.iter().map(|it| WebHost::start(it, &["--peer", &meeting.address()])));
        let phones = Vec::from_iter((0..players).map(|at| hosts[at % hosts.len()].guest(&format!("P{at}"))));
        let (leader, projector) = (hosts[0].guest("Lan"), hosts[0].browser().open("/projector"));
        Room { hosts, leader, projector, phones, machines, _meeting: (meeting, meeting_place) }
    }

    fn open(&mut self, rounds: usize) {
        let ask =
            |round| format!("{}\nA. Hà Nội\nB. Huế\nC. Đà Nẵng\nD. Cần Thơ\nANSWER: B\n", question(round));
        self.leader.tab.go("/parties");
        self.leader.tab.act(json!({"paste": String::from_iter((1..=rounds).map(ask))}));
        self.leader.tab.tap("choose waits true");
        for phone in &mut self.phones {
            phone.tab.tap("join_party");
            phone.tab.wait_at("/party");
        }
        self.leader.tab.wait(&format!("({})", self.phones.len()));
        self.leader.tab.tap("start");
    }

    fn all_see(&mut self, text: &str) -> Vec<Instant> {
        self.phones.iter_mut().map(|phone| phone.tab.timed(text)).collect()
    }

    fn play(&mut self, rounds: usize) -> Times {
        let (mut times, players) = (Times::default(), self.phones.len());
        let last_of = |times: &[Instant]| *times.iter().max().expect("there are phones");
        self.open(rounds);
        for round in 1..=rounds {
            let shown = self.all_see(&format!("id=\"asking-{round}\""));
            times.prompts.push(last_of(&shown) - *shown.iter().min().expect("there are phones"));
            let pick = |at: usize| json!({"party": {"pick": {"round": round, "choice": at % 4, "took": ""}}});
            let (last, others) = self.phones.split_last().expect("there are phones");
            others.iter().enumerate().for_each(|(at, phone)| phone.tab.act(pick(at + round)));
            self.projector.wait(&format!("{} of {players} have answered", players - 1));
            let (answered, results) = (Instant::now(), format!("id=\"results-{round}\""));
            last.tab.act(pick(0));
            times.tables.push(self.projector.timed(&results) - answered);
            times.verdicts.push(last_of(&self.all_see(&results)) - answered);
            self.leader.tab.tap(&format!("next {round} results"));
        }
        self.projector.wait("id=\"podium\"");
        times
    }
}

/// The bytes of a replica's records, and those of the pages that hold them.
fn stored(replica: &Path) -> [u64; 2] {
    let database = redb::Database::open(replica).expect("no node has it open");
    let reading = database.begin_read().expect("it can be read");
    let records = reading.list_tables().expect("it has tables").find(|table| table.name() == "records");
    let table = reading.open_untyped_table(records.expect("it has records")).expect("they can be read");
    let stats = table.stats().expect("they can be counted");
    [stats.stored_bytes(), stats.stored_bytes() + stats.metadata_bytes() + stats.fragmented_bytes()]
}

pub(crate) fn parties() {
    for (hosts, players, rounds) in [(4, 250, 10), (1, 45, 30)] {
        let mut room = Room::new(hosts, players);
        let times = room.play(rounds);
        under(&format!("{players}: a prompt, from the first to the last"), &times.prompts, GOAL);
        under(&format!("{players}: the last answer to the projector"), &times.tables, GOAL);
        note(&format!("{players}: and to the last phone"), spread(&times.verdicts));
        room.hosts.clear();
        let [records, pages] =
            stored(&room.machines[0].data().join("replica.redb")).map(|bytes| bytes / 1000);
        let (what, figure) =
            (format!("{players}: the records of {rounds} questions"), format!("{records} kB"));
        if players == 45 {
            judge(&what, figure, "under 200 kB", records < 200)
        } else {
            note(&what, figure)
        }
        note(&format!("{players}: the pages that hold them"), format!("{pages} kB"));
    }
}
