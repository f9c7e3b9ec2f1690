//! `parlor serve` and `parlor bot`: nodes with no screen.

use crossbeam_channel::select_biased;
use parlor_node::computer::{Bot, Level};
use parlor_node::{Error, Event, Node};
use parlor_protocol::engine;

use super::{Options, say, settle, unlock_bot};
use crate::failure::{Failure, warn, warning};
use crate::{signals, text};

pub(super) fn serve(options: &Options) -> Result<(), Failure> {
    run(settle(options.config()?)?, |_| None)
}

pub(super) fn bot(options: &Options, name: &str, level: Level, span: Option<u8>) -> Result<(), Failure> {
    let node = settle(options.config()?)?;
    let session = unlock_bot(&node, name)?;
    session.sign_in();
    let bot = span.into_iter().fold(Bot::new(level), Bot::with_span);
    run(node, |event| bot.react(event))
}

fn run(node: Node, mut react: impl FnMut(&engine::Event) -> Option<engine::Command>) -> Result<(), Failure> {
    let signals = signals::watch();
    let addresses = Vec::from_iter(node.addresses().iter().map(ToString::to_string));
    say(if addresses.is_empty() { text::running_offline() } else { text::listening(addresses.join(" ")) })?;
    let stop = loop {
        let event = select_biased! {
            recv(signals) -> stop => break stop,
            recv(node.events()) -> event => event.map_err(|_| Error::Stopped)?,
        };
        match warning(event) {
            Ok(message) => warn(&message),
            Err(Event::Engine(event)) => react(&event).into_iter().for_each(|command| node.send(command)),
            Err(Event::Failed(error)) => return Err(error.into()),
            Err(_) => {}
        }
    };
    stop.unwrap_or(signals::Stop::Suspend).apply(node);
    Ok(())
}
