//! `parlor serve` and `parlor bot`: nodes with no screen.

use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{never, select_biased};
use parlor_node::Error;
use parlor_node::client::Client;
use parlor_node::computer::Bot;
use parlor_protocol::engine;

use super::bots::{self, Bots};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::rescue::warning_with_rescue;
use crate::signals::{Signals, Stop};
use crate::text::Lang;

const IDLE_EVERY: Duration = Duration::from_secs(1);

pub(super) fn serve(lang: Lang, options: &Options) -> Result<(), Failure> {
    bot(lang, options, &[], Bot::new(Default::default()))
}

/// Runs a node, on which a copy of `bot` plays for each of these accounts.
pub(super) fn bot(lang: Lang, options: &Options, names: &[String], bot: Bot) -> Result<(), Failure> {
    let node = settle(options.config(lang)?)?;
    let Bots { mut unlocked, .. } = bots::unlock(lang, &node, names)?;
    let signals = Signals::watch().stops;
    let addresses = Vec::from_iter(node.addresses().iter().map(ToString::to_string));
    say(if addresses.is_empty() { lang.running_offline() } else { lang.listening(addresses.join(" ")) })?;
    let mut sessions = Vec::new();
    let operator = Client::for_operator(&node);
    let stop = loop {
        select_biased! {
            recv(signals) -> stop => break stop.unwrap_or(Stop::Suspend),
            recv(unlocked) -> session => match session {
                Ok(session) => {
                    let session = bots::take(lang, session)?;
                    let mut client = Client::new(&node);
                    client.sign_in(&session);
                    sessions.push(session);
                    start(lang, client, bot.clone())?;
                }
                Err(_) => unlocked = never(),
            },
            recv(operator.inbox()) -> event => {
                if let Some(message) = warning_with_rescue(lang, &event.map_err(|_| Error::Stopped)?, &sessions) {
                    warn(&message);
                }
            }
        }
    };
    Ok(stop.apply(node)?)
}

/// Each bot has a thread, so that one's thinking keeps no other waiting. It ends with the node.
fn start(lang: Lang, client: Client, bot: Bot) -> Result<(), Error> {
    let started = thread::Builder::new().name("bot".into()).spawn(move || play(lang, client, bot));
    started.map(drop).map_err(Error::Start)
}

fn play(lang: Lang, mut client: Client, mut bot: Bot) -> Result<(), Error> {
    let mut idle_at = Instant::now() + IDLE_EVERY;
    loop {
        let wake_at = bot.due().map_or(idle_at, |due| due.min(idle_at));
        let command = match client.next_event(wake_at.saturating_duration_since(Instant::now()))? {
            Some(engine::Event::Warning(warned)) => {
                warn(&lang.warning(warned));
                None
            }
            Some(event) => bot.react(&event),
            None if Instant::now() < idle_at => bot.play_in_party(),
            None => {
                idle_at = Instant::now() + IDLE_EVERY;
                bot.idle()
            }
        };
        bot.take_faults().iter().for_each(|fault| warn(&lang.engine_has_failed(lang.engine_fault(fault))));
        if let Some(command) = command {
            client.send(command);
        }
    }
}
