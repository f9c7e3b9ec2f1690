//! The host's own browsers, and the other devices that they have let in. A restart forgets them all.

use std::collections::VecDeque;
use std::net::IpAddr;

use crate::guests::{Pass, Source};

use super::limits::HOST_BROWSERS;
use super::ticket::Ticket;

/// What another device has been let in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// The host's page, with the desk, and the projector too.
    Hosting,
    Projector,
}

#[derive(Clone)]
pub struct Device {
    pub id: u64,
    pub purpose: Purpose,
    pub address: IpAddr,
    pass: Pass,
    source: Source,
}

#[derive(Default)]
pub struct HostBrowsers {
    own: VecDeque<Pass>,
    devices: VecDeque<Device>,
}

impl HostBrowsers {
    /// Whether it has opened the secret address of the host's page.
    pub fn is_own(&self, ticket: &Ticket) -> bool {
        ticket.is_private && ticket.host_pass.as_ref().is_some_and(|pass| self.own.contains(pass))
    }

    /// What it has been let in for, if it is another device.
    pub fn device_purpose(&self, ticket: &Ticket) -> Option<Purpose> {
        let is_it = |device: &&Device| {
            device.source == ticket.source && Some(&device.pass) == ticket.host_pass.as_ref()
        };
        self.devices.iter().find(is_it).map(|device| device.purpose)
    }

    /// What it may do, as the one or the other.
    pub fn purpose(&self, ticket: &Ticket) -> Option<Purpose> {
        if self.is_own(ticket) { Some(Purpose::Hosting) } else { self.device_purpose(ticket) }
    }

    pub fn add_own(&mut self) -> Pass {
        let pass = Pass::random();
        self.own.truncate(HOST_BROWSERS - 1);
        self.own.push_front(pass.clone());
        pass
    }

    pub fn add_device(&mut self, ticket: &Ticket, purpose: Purpose) -> Pass {
        let (pass, address, source) = (Pass::random(), ticket.address, ticket.source);
        self.devices.truncate(HOST_BROWSERS - 1);
        self.devices.push_front(Device { id: rand::random(), purpose, address, pass: pass.clone(), source });
        pass
    }

    pub fn devices(&self) -> Vec<Device> {
        self.devices.iter().cloned().collect()
    }

    pub fn shut_out(&mut self, id: u64) {
        self.devices.retain(|device| device.id != id);
    }
}
