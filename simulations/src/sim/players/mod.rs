//! Who sits at each machine. A new behaviour is a [`Player`], and a line in [`cast`].

mod cheats;
mod classmate;
mod hands;
mod honest;
mod partygoer;
mod social;

use cheats::{Cheat, Claimer, Flooder, Forger, Forker, Replayer, Staller};
pub(super) use hands::{Hands, Player, client};
use honest::Honest;
pub(super) use partygoer::SECRET;
use rand::{Rng, RngExt};

pub(super) fn cast(number: usize, must_be_honest: bool, random: &mut impl Rng) -> Box<dyn Player> {
    let honest = Honest::new(number, random);
    // A large LAN has a few cheats, and not a few in every ten.
    let cheats = !must_be_honest && random.random_bool(if number < 20 { 0.35 } else { 0.02 });
    match random.random_range(0..6) {
        _ if !cheats => Box::new(honest),
        0 => Box::new(Cheat(honest, Forger)),
        1 => Box::new(Cheat(honest, Forker::default())),
        2 => Box::new(Cheat(honest, Replayer::default())),
        3 => Box::new(Cheat(honest, Staller::default())),
        4 => Box::new(Cheat(honest, Claimer::default())),
        _ => Box::new(Cheat(honest, Flooder)),
    }
}
