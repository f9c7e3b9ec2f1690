//! The game in a terminal. Each module imports only those below it in this list.
//!
//! - `shell`: the loop, the stack of screens, and the terminal itself
//! - `screens`: every page, form and dialog
//! - `games`: one view for each match game
//! - `widgets`: pieces that several screens or games draw
//! - `context`: what a screen is, and what it is given
//! - `draw`: the canvas and its themes
//! - `act`: what a key or a click asks for

mod act;
mod context;
mod draw;
mod games;
mod screens;
mod shell;
mod widgets;

pub(crate) use shell::{Exit, Start, require_terminal, run};
