//! What a class refuses.

use crate::limits::{MAX_FORMER_ACCOUNTS, MAX_SEATS};

/// Why something can't be done in a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassRefusal {
    /// This is no class, or its record hasn't arrived.
    #[error("this is not a class, or no machine with its records has been reached yet")]
    NoClass,
    /// Only the organiser may.
    #[error("only the class's organiser can do that")]
    NotOrganiser,
    /// The organiser can't have a seat, or be removed.
    #[error("the organiser has no seat, and can't be removed")]
    Organiser,
    /// The player holds a seat already.
    #[error("you have a seat already")]
    Seated,
    /// The player has been removed.
    #[error("the organiser has removed you from this class")]
    Removed,
    /// The class, or this player's seat, may not chat.
    #[error("the organiser has turned your chat off")]
    Silenced,
    /// That player holds no seat.
    #[error("that player has no seat")]
    NoSeat,
    /// That match has no record here.
    #[error("there is no such match")]
    NoMatch,
    /// That match was decided by play, or given up.
    #[error("only an unfinished or disputed match can be awarded")]
    Decided,
    /// We hold no seat.
    #[error("you have no seat in this class: ask its organiser for one")]
    Outside,
    /// More than one seat has that name.
    #[error("more than one seat has that name: say which")]
    Namesakes,
    /// The class has all the seats that it can.
    #[error("a class has at most {MAX_SEATS} seats")]
    Full,
    /// The seat has had all the accounts that it can.
    #[error("a seat changes hands at most {MAX_FORMER_ACCOUNTS} times")]
    SeatWornOut,
    /// The recovery code is another class's.
    #[error("that is not this class's recovery code")]
    WrongRecoveryCode,
    /// The account has been the organiser, has a seat, or roams.
    #[error("take the class back with a new account, which has no seat and doesn't roam")]
    NeedsNewAccount,
    /// The class is paused.
    #[error("the teacher has paused the class")]
    Paused,
    /// The game is barred.
    #[error("the teacher doesn't allow that game just now")]
    Barred,
    /// Students may not open tournaments or parties.
    #[error("only the teacher can open a tournament or a party in this class")]
    EventsClosed,
}
