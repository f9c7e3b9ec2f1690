//! How each level plays. The lower ones overlook things as people do, and the higher ones search.

use std::time::Instant;

use rand::{Rng, RngExt};

use super::appraisal::{appeal, favourite, gain};
use super::engine::{Budget, Cell, Engine, Field, Shape, Threat, Whim};
use crate::computer::level::Level;

/// How often a careless move looks at the opponent's marks, and a glance sees an open three.
const CARELESS_LOOKS: f64 = 0.5;
const GLANCE_BLOCKS: f64 = 0.9;
/// The share of cells that a careless move considers at all.
const CARELESS_NOTICES: f64 = 0.6;
/// By how many percent each may overrate a move.
const CARELESS_WHIM: u32 = 400;
const GLANCE_WHIM: u32 = 30;
/// A search remembers about one position for every other node.
const BYTES_A_NODE: usize = 16;

/// How one move is chosen.
#[derive(Clone, Copy)]
enum Way {
    Careless,
    Glance,
    /// So many nodes, with that [`Whim`].
    Search(u64, u16),
}

/// A level's better way, the share of its moves that it chooses so, and its way for the rest.
/// The `levels` part of the `caro` benchmark measures the steps between them.
fn ways(level: Level) -> (Way, f64, Way) {
    let searches = |nodes, whim| (Way::Search(nodes, whim), 1.0, Way::Glance);
    match level {
        Level::Easy => (Way::Careless, 1.0, Way::Careless),
        Level::Casual => (Way::Glance, 0.64, Way::Careless),
        Level::Normal => (Way::Glance, 1.0, Way::Glance),
        Level::Club => (Way::Search(250, 220), 0.6, Way::Glance),
        Level::Hard => searches(250, 220),
        Level::Expert => searches(700, 110),
        Level::Master => searches(2_800, 60),
        Level::Perfect => searches(15_000, 25),
    }
}

pub(super) fn choose(
    field: &mut Field,
    level: Level,
    deadline: Option<Instant>,
    random: &mut impl Rng,
) -> Option<Cell> {
    let (better, share, worse) = ways(level);
    match if random.random_bool(share) { better } else { worse } {
        Way::Careless => careless(field, random),
        Way::Glance => glance(field, random),
        // The engine would open every game in the very middle.
        Way::Search(..) if field.free().count() == field.size().pow(2) => glance(field, random),
        Way::Search(nodes, most) => {
            let (mut engine, whim) =
                (Engine::new(BYTES_A_NODE * nodes as usize), Whim { most, seed: random.random() });
            Some(engine.think(field, Budget { nodes, deadline }, whim)?.cell)
        }
    }
}

fn careless(field: &Field, random: &mut impl Rng) -> Option<Cell> {
    let looks = random.random_bool(CARELESS_LOOKS);
    let worth = |cell| if looks { appeal(field, cell) } else { gain(field, field.mover(), cell) };
    let noticed = Vec::from_iter(field.free().filter(|_| random.random_bool(CARELESS_NOTICES)));
    favourite(field, noticed, worth, CARELESS_WHIM, random).or_else(|| field.free().next())
}

fn glance(field: &Field, random: &mut impl Rng) -> Option<Cell> {
    let (mover, is_alert) = (field.mover(), random.random_bool(GLANCE_BLOCKS));
    let worth = |cell| match field.shapes(1 - mover, cell).into_iter().max() {
        Some(Shape::OpenFour) if !is_alert => gain(field, mover, cell),
        _ => appeal(field, cell),
    };
    let mut cells = Vec::from_iter(field.free().filter(|cell| field.makes(mover, *cell, Threat::Five)));
    if cells.is_empty() {
        field.answers(Threat::Five, &mut cells);
    }
    if cells.is_empty() {
        cells.extend(field.free());
    }
    favourite(field, cells, worth, GLANCE_WHIM, random)
}
