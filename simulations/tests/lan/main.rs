//! Scenarios for real `parlor` processes on the hosts of a sealed LAN.

#![cfg(target_os = "linux")]

mod crowd;
mod discovery;
mod doctor;
mod interruptions;
mod rooms;
mod tournament;
