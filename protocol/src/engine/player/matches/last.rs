//! A player's last match, which a rematch follows, and the running score of matches in a row.

use serde::{Deserialize, Serialize};

use crate::engine::event::Invite;
use crate::engine::player::context::{Context, Me};
use crate::games::Setup;
use crate::limits::REMATCH_GAP;
use crate::records::{Fixture, MatchId};
use crate::replica::Outcome;
use crate::wire::Score;
use crate::{NodeId, PlayerId};

/// It is kept in the agenda. The replica couldn't stand in for that: it knows no match that was aborted,
/// nor when any ended, and its dates are by the challengers' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::engine::player) struct LastMatch {
    pub(in crate::engine::player) id: MatchId,
    pub(in crate::engine::player) opponent: PlayerId,
    pub(in crate::engine::player) setup: Setup,
    pub(in crate::engine::player) we_started: bool,
    /// Where the opponent was.
    pub(super) node: NodeId,
    pub(super) fixture: Option<Fixture>,
    pub(super) score_before: Option<Score>,
    /// By our own wall clock.
    pub(super) ended_at: u32,
}

impl LastMatch {
    pub(super) fn is_fresh(&self, cx: &Context) -> bool {
        u64::from(cx.out.clocks().wall.abs_diff(self.ended_at)) <= REMATCH_GAP.as_secs()
    }

    /// The score that the next match would start from, if it is one in a row with this.
    pub(in crate::engine::player) fn score_for(&self, cx: &Context, me: &Me, next: &Invite) -> Option<Score> {
        let is_in_a_row = (next.opponent.id, next.setup.game(), next.fixture)
            == (self.opponent, self.setup.game(), self.fixture);
        if !is_in_a_row || !self.is_fresh(cx) {
            return None;
        }
        // A later record can change the result, so that is looked up only now.
        let [ours, theirs] = [me.id, self.opponent]
            .map(|player| cx.net.replica().outcome(self.id, player).unwrap_or(Outcome::Aborted).points());
        let before = self.score_before.unwrap_or_default();
        Some(Score {
            ours: before.ours.saturating_add(ours.halves),
            theirs: before.theirs.saturating_add(theirs.halves),
        })
    }
}
