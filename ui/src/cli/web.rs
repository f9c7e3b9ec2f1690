//! `parlor web`: a node with no screen, that hosts browsers.

use std::io::{IsTerminal, stdout};

use crossbeam_channel::{never, select_biased};
use crossterm::queue;
use crossterm::style::{Color, PrintStyledContent, Stylize};
use parlor_node::client::Client;
use parlor_node::hosting::Door;
use parlor_node::{Error, Room};

use super::account::{find, unlock};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::output::Stream;
use crate::qr::Qr;
use crate::signals::Signals;
use crate::text::Lang;
use crate::web::{Desk, Server, host_address};

/// Its own colours, since a camera may not read a code that a light theme has turned negative.
fn print_qr(address: &str) -> Result<(), Failure> {
    for line in Qr::of(address).iter().flat_map(Qr::lines) {
        if stdout().is_terminal() {
            queue!(
                Stream::Stdout,
                PrintStyledContent(line.with(Color::AnsiValue(231)).on(Color::AnsiValue(16)))
            )?;
            say("")?;
        } else {
            say(line)?;
        }
    }
    Ok(())
}

/// Why a door is to close.
pub(super) enum Ending {
    Stopped,
    /// The teacher has turned to that class.
    Turned(Room),
}

/// Passes on the node's warnings until then.
pub(super) fn attend(lang: Lang, door: &Door, signals: &Signals) -> Result<Ending, Error> {
    let operator = Client::for_operator(&door.node);
    let turns = door.teaching.as_ref().map_or_else(never, |teaching| teaching.turned_to().clone());
    loop {
        select_biased! {
            recv(signals.stops) -> _ => return Ok(Ending::Stopped),
            recv(door.asked_to_stop()) -> _ => return Ok(Ending::Stopped),
            recv(turns) -> room => return Ok(room.map_or(Ending::Stopped, Ending::Turned)),
            recv(operator.inbox()) -> event => {
                if let Some(message) = lang.node_warning(&event.map_err(|_| Error::Stopped)?) {
                    warn(&message);
                }
            }
        }
    }
}

pub(super) fn run(lang: Lang, options: &Options, organiser: Option<&str>) -> Result<(), Failure> {
    let node = settle(options.config(lang)?)?;
    if organiser.is_some() && node.room().and_then(Room::class_code).is_none() {
        return Err(lang.needs_room().into());
    }
    let organiser = organiser.map(|name| unlock(lang, &node, &find(lang, &node, name)?)).transpose()?;
    let desk = organiser.map(|session| Desk { session: Some(session), teaching: None });
    let server = Server::start(lang, &node, &options.hosting, desk)?;
    let signals = Signals::watch();
    let door = server.door().clone();
    say(door.address())?;
    print_qr(&door.address())?;
    say(if door.is_closed() { lang.door_is_still_closed() } else { lang.scan_to_play() })?;
    say(lang.host_page_is(host_address(&door)))?;
    attend(lang, &door, &signals)?;
    // However it is stopped, its guests' matches wait to be resumed.
    drop(server);
    Ok(node.stop()?)
}
