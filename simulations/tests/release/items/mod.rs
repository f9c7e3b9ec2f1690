//! Code that uses every documented Rust item of each release. It is never run: an item that goes,
//! moves or changes its type stops it from compiling.

#![allow(warnings, clippy::all, reason = "it is generated, and nothing calls it")]

#[rustfmt::skip]
mod v0_1_0;
#[rustfmt::skip]
mod v0_1_1;
