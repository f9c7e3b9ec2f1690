//! What runs the screens: the loop, their stack, the frame around them, and the terminal.

mod app;
mod frame;
mod guard;
mod input;
mod keys;
mod meanings;
mod news;
mod run;
mod terminal;
#[cfg(test)]
mod tests;

pub(crate) use run::{Exit, Start, require_terminal, run};
