//! The boards that were last worked out, so that a hall of clients costs one fit and not hundreds.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use crate::Error;

/// A term's weeks fit beside the boards that are in use.
const KEPT: usize = 48;

/// The latest to be used first.
#[derive(Debug)]
pub(crate) struct BoardCache<Board, Row>(Mutex<VecDeque<Kept<Board, Row>>>);

impl<Board, Row> Default for BoardCache<Board, Row> {
    fn default() -> Self {
        BoardCache(Mutex::default())
    }
}

#[derive(Debug)]
struct Kept<Board, Row> {
    board: Board,
    rows: Arc<[Row]>,
    /// The replica's count of changes that they are of, and when that was last its count.
    changes: u64,
    true_at: Instant,
}

impl<Board: PartialEq, Row> BoardCache<Board, Row> {
    /// `copy` gives the replica's count of changes and its ledger, unless the count is the known one.
    pub(crate) fn read<Ledger>(
        &self,
        board: Board,
        copy: impl FnOnce(Option<u64>) -> Result<Option<(u64, Ledger)>, Error>,
        work_out: impl FnOnce(Ledger) -> Vec<Row>,
    ) -> Result<Arc<[Row]>, Error> {
        let asked_at = Instant::now();
        // Held throughout, so that ratings never take more than one core.
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = all.iter().position(|kept| kept.board == board).and_then(|at| all.remove(at));
        // One that was begun while we waited our turn is new enough.
        if kept.as_ref().is_none_or(|kept| kept.true_at <= asked_at) {
            let true_at = Instant::now();
            kept = match copy(kept.as_ref().map(|kept| kept.changes))? {
                Some((changes, ledger)) => {
                    Some(Kept { board, rows: work_out(ledger).into(), changes, true_at })
                }
                None => kept.map(|kept| Kept { true_at, ..kept }),
            };
        }
        let kept = kept.expect("a board that wasn't known has been copied");
        let rows = kept.rows.clone();
        all.push_front(kept);
        all.truncate(KEPT);
        Ok(rows)
    }
}
