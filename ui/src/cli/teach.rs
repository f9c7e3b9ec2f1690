//! `parlor teach`: the teacher's desk, with a node and a door for whichever class she has turned to.

use std::net::TcpStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::Uri;
use parlor_node::hosting::{Door, Teaching};
use parlor_node::{Config, Error, FileError, Room, rooms};

use super::web::{Ending, attend};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::signals::Signals;
use crate::text::Lang;
use crate::web::{Desk, Server, host_address};

/// A second Ctrl+C within this time is the answer to the question that the first has raised.
const ANSWER_TIME: Duration = Duration::from_secs(15);

fn show(lang: Lang, address: &str, opens: bool) -> Result<(), Failure> {
    say(address)?;
    if opens && open::that_detached(address).is_err() {
        warn(&lang.cannot_open_browser());
    }
    Ok(())
}

/// A desk that has crashed leaves its address behind.
fn answers(address: &str) -> bool {
    let authority = address.parse::<Uri>().ok().and_then(|address| address.into_parts().authority);
    authority.is_some_and(|authority| TcpStream::connect(authority.as_str()).is_ok())
}

fn ask_before_stopping(lang: Lang, signals: &Signals, door: &Arc<Door>) {
    let (door, mut asked_at) = (Arc::downgrade(door), None::<Instant>);
    signals.ask_first(move || {
        let connected = door.upgrade().map_or(0, |door| door.students_here());
        let asks = connected > 0 && asked_at.is_none_or(|at| at.elapsed() > ANSWER_TIME);
        if asks {
            asked_at = Some(Instant::now());
            warn(&lang.press_again_to_stop(connected));
        }
        asks
    });
}

/// Her class of that room, or else the one that she taught last.
fn first_class(teaching: &Teaching, wanted: Option<Room>) -> Result<Option<Room>, Error> {
    let mut classes = Vec::from_iter(teaching.classes()?.into_iter().map(|class| class.room));
    classes.sort_by_key(|room| Some(room) != wanted.as_ref());
    Ok(classes.into_iter().next())
}

pub(super) fn run(lang: Lang, options: &Options, opens: bool, signals: &Signals) -> Result<(), Failure> {
    let config = match (options.config(lang), Teaching::address(&options.data_dir(lang)?)) {
        // She has started it a second time, to find her desk again.
        (Err(Failure::Node(Error::File(FileError::InUse(_)))), Some(address)) if answers(&address) => {
            return show(lang, &address, opens);
        }
        (config, _) => config?,
    };
    let teaching = Arc::new(Teaching::open(&config.folder)?);
    let taught = teach(lang, options, config, &teaching, opens, signals);
    taught.and(teaching.note_address(None).map_err(Failure::from))
}

fn teach(
    lang: Lang,
    options: &Options,
    mut config: Config,
    teaching: &Arc<Teaching>,
    opens: bool,
    signals: &Signals,
) -> Result<(), Failure> {
    config.room = first_class(teaching, config.room.take())?;
    let (mut hosting, mut is_first) = (options.hosting.clone(), true);
    loop {
        let node = settle(Config { offline: config.offline || config.room.is_none(), ..config.clone() })?;
        let session = if config.room.is_some() { teaching.session(&node)? } else { None };
        let desk = Desk { session, teaching: Some(teaching.clone()) };
        let server = Server::start(lang, &node, &hosting, Some(desk))?;
        let door = server.door().clone();
        ask_before_stopping(lang, signals, &door);
        if std::mem::take(&mut is_first) {
            // The system may have chosen the port, and her browser must find the next class at the same.
            hosting.http = hosting.http.map(|_| door.site.bound);
            teaching.note_address(Some(&host_address(&door)))?;
            show(lang, &host_address(&door), opens)?;
            say(lang.desk_is_open())?;
        }
        let ending = attend(lang, &door, signals);
        drop(server);
        node.stop()?;
        let Ending::Turned(room) = ending? else { return Ok(()) };
        rooms::remember(&config.folder, Some(&room))?;
        config.room = Some(room);
    }
}
