//! The search's margins, which were tuned by games against itself. Depths are in turns.

/// A value that grows with the depth that is left.
pub(super) struct Slope(f32, f32);

impl Slope {
    pub(super) fn at(&self, depth: f32) -> f32 {
        self.0 + self.1 * depth
    }
}

/// The moves that the search for fours may try at the end of a line.
pub(super) const FOURS_TRIED: u32 = 20;
/// Beyond this depth, a position that the table doesn't have is searched one turn less.
pub(super) const STRANGER_DEPTH: f32 = 4.0;

/// A position that looks this far above the window is taken as it looks, below that depth.
pub(super) const FAR_AHEAD: (Slope, f32) = (Slope(0.0, 80.0), 7.0);
/// The same for one below the window, which gets a search for fours.
pub(super) const FAR_BEHIND: (Slope, f32) = (Slope(66.0, 75.0), 3.0);
/// From this depth on, whoever looks ahead tries a pass, which is searched to that depth.
pub(super) const PASS: (f32, Slope) = (3.2, Slope(-3.0, 0.75));

/// The depth that an answer to an open three costs. Any other move costs 1, and an answer to a four nothing.
pub(super) const DEFENCE_COST: f32 = 0.6;
/// A move is dropped if its appeal is this far below the best's, or if so many have been tried.
pub(super) const MOST_DOUBT: Slope = Slope(3.2, 0.6);
pub(super) const MOST_TRIED: Slope = Slope(1.3, 3.6);
/// What a later move loses of its depth: for each unit of doubt, and for the root of its place in the list.
pub(super) const LESS_FOR_DOUBT: f32 = 0.4;
pub(super) const LESS_FOR_PLACE: Slope = Slope(0.375, 0.08);
pub(super) const LESS_AT_THE_ROOT: Slope = Slope(0.48, 0.03);
/// The part of the loss for its place that a move on the best line has.
pub(super) const ON_THE_BEST_LINE: f32 = 0.48;

/// What a refutation adds to a move's history, and so much of that adds one to its appeal.
pub(super) const HISTORY_GAIN: Slope = Slope(195.0, 195.0);
pub(super) const HISTORY_A_POINT: i32 = 27;
/// The appeal of what last refuted the move before.
pub(super) const REFUTATION_APPEAL: i32 = 150;
