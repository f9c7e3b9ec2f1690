//! The games that need nobody else.

mod board;
mod menu;
mod practice;
mod results;
mod scene;
mod twenty48;

pub(super) use board::BoardPage;
pub(super) use menu::MenuPage;
pub(super) use practice::PracticePage;
pub(super) use twenty48::Twenty48Page;
