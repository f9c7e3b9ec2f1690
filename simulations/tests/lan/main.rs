//! Scenarios for real `parlor` processes on the hosts of a sealed LAN.

#![cfg(target_os = "linux")]

mod addresses;
mod arena;
mod class;
mod class_codes;
mod crowd;
mod desk;
mod discovery;
mod doctor;
mod interruptions;
mod leaving;
mod lesson;
mod no_path;
mod probes;
mod relays;
mod rooms;
mod term;
mod tournament;
mod versions;
