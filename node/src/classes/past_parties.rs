//! The parties that a player has led or played in, for their page.

use parlor_protocol::PlayerId;
use parlor_protocol::games::party::Kind;
use parlor_protocol::records::{PartyId, PartyPlan};
use parlor_protocol::replica::{PartyTable, Replica};

use super::marksheet::Marks;
use super::progress::is_shown_to;
use crate::{Error, Node};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastParty {
    pub id: PartyId,
    pub plan: PartyPlan,
    pub title: Option<String>,
    pub is_void: bool,
    /// The player's, unless they led it.
    pub points: Option<u64>,
    /// The same, unless it was a race.
    pub marks: Option<Marks>,
}

impl PastParty {
    /// Reads a player's, the latest first, and blocks meanwhile. Only they and the organiser are shown any.
    pub fn read(node: &Node, player: PlayerId, viewer: Option<PlayerId>) -> Result<Vec<PastParty>, Error> {
        if !is_shown_to(node, player, viewer)? {
            return Ok(Vec::new());
        }
        let ledger = node.query(Replica::party_ledger)?;
        Ok(ledger.tables_of(player).map(|table| PastParty::of(table, player)).collect())
    }

    fn of(table: PartyTable, player: PlayerId) -> PastParty {
        let row = table.row(player);
        let points = row.map(|row| row.points);
        let marks = row.filter(|_| table.plan.kind != Kind::Race).map(|row| Marks::of(&table, row));
        PastParty {
            id: table.id,
            plan: table.plan,
            title: table.title,
            is_void: table.is_void,
            points,
            marks,
        }
    }
}
