//! `parlor web`: a node with no screen, that hosts browsers.

use std::io::{IsTerminal, stdout};

use crossbeam_channel::select_biased;
use crossterm::queue;
use crossterm::style::{Color, PrintStyledContent, Stylize};
use parlor_node::client::Client;
use parlor_node::{Error, Room};

use super::account::{find, unlock};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::output::Stream;
use crate::qr::Qr;
use crate::signals;
use crate::text::Lang;
use crate::web::{Server, host_address};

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

pub(super) fn run(lang: Lang, options: &Options, organiser: Option<&str>) -> Result<(), Failure> {
    let node = settle(options.config(lang)?)?;
    if organiser.is_some() && node.room().and_then(Room::class_code).is_none() {
        return Err(lang.needs_room().into());
    }
    let organiser = organiser.map(|name| unlock(lang, &node, &find(lang, &node, name)?)).transpose()?;
    let server = Server::start(lang, &node, &options.hosting)?;
    if let Some(session) = organiser {
        server.door().lend(session);
    }
    let signals = signals::watch();
    let door = server.door().clone();
    say(door.address())?;
    print_qr(&door.address())?;
    say(if door.is_closed() { lang.door_is_still_closed() } else { lang.scan_to_play() })?;
    say(lang.host_page_is(host_address(&door)))?;
    let operator = Client::for_operator(&node);
    loop {
        select_biased! {
            recv(signals) -> _ => break,
            recv(door.asked_to_stop()) -> _ => break,
            recv(operator.inbox()) -> event => {
                if let Ok(message) = lang.node_warning(event.map_err(|_| Error::Stopped)?) {
                    warn(&message);
                }
            }
        }
    }
    // However it is stopped, its guests' matches wait to be resumed.
    drop(server);
    Ok(node.stop()?)
}
