//! One player's chat: what they say, and whom they don't want to hear. Lines are never stored.

use std::collections::BTreeSet;

use super::context::{Context, Me};
use super::matches::Table;
use crate::PlayerId;
use crate::engine::command::{Audience, Refusal};
use crate::engine::event::{Event, Line};
use crate::engine::net::Expense;
use crate::engine::outbox::Notice;
use crate::replica::ClassRefusal;
use crate::wire::{Gossip, Message, Remark};

#[derive(Debug, Default)]
pub(super) struct Chat {
    muted: BTreeSet<PlayerId>,
}

impl Chat {
    pub(super) fn muted(&self) -> &BTreeSet<PlayerId> {
        &self.muted
    }

    pub(super) fn set_muted(&mut self, player: PlayerId, muted: bool) {
        if muted {
            self.muted.insert(player);
        } else {
            self.muted.remove(&player);
        }
    }

    /// `table` is the player's match, live or just ended.
    pub(super) fn say(
        &self,
        cx: &mut Context,
        me: &Me,
        table: Option<Table>,
        audience: Audience,
        text: &str,
    ) -> Result<(), Refusal> {
        let text = Remark::tidy(text).ok_or(Refusal::ChatLength)?;
        cx.check_admitted(me.id)?;
        if !cx.hears(me.id) {
            return Err(ClassRefusal::Silenced.into());
        }
        let table = match audience {
            Audience::Lobby => None,
            Audience::Opponent => {
                let table = table.ok_or(Refusal::NoMatch)?;
                // Their node may have restarted since.
                let mut nodes = [table.node].into_iter().chain(cx.nodes_of(table.opponent));
                let node = nodes.find(|node| cx.reaches(*node)).ok_or(Refusal::NotOnline)?;
                Some(Table { node, ..table })
            }
        };
        if !cx.afford(me, Expense::Chat) {
            return Err(Refusal::TooFast);
        }
        let remark = Remark {
            player: me.id,
            node: cx.net.node(),
            counter: cx.net.next_counter(),
            match_id: table.map(|table| table.id),
            text,
        };
        let signed = remark.sign(&me.key);
        match table {
            Some(table) => {
                cx.send(table.node, Message::Chat(signed));
                self.show(cx, me, me.id, audience, &remark.text);
            }
            None => {
                cx.out.gossip(&Gossip::Chat(signed));
                cx.out.notify(Notice::Said(me.id, remark.text));
            }
        }
        Ok(())
    }

    pub(super) fn show(&self, cx: &mut Context, me: &Me, player: PlayerId, audience: Audience, text: &str) {
        if !self.muted.contains(&player)
            && cx.check_admitted(me.id).is_ok()
            && cx.hears(player)
            && let Some(speaker) = cx.describe(player)
        {
            cx.tell(Event::Chat(Line { player, name: speaker.name, audience, text: text.to_owned() }));
        }
    }
}
