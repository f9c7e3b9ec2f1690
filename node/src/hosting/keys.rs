//! What lets a host's own pages and forms in. All of it is new at each start, which is how a leak is mended.

use std::sync::{Arc, Mutex};

use super::host_browsers::HostBrowsers;
use super::secrets::random_secret;
use crate::guests::Pass;

#[derive(Clone)]
pub struct HostKeys {
    /// It is in the address of the host's page.
    pub host: String,
    /// Signs the forms before the lobby.
    pub forms: Pass,
    pub(super) browsers: Arc<Mutex<HostBrowsers>>,
}

impl Default for HostKeys {
    fn default() -> HostKeys {
        HostKeys { host: random_secret(), forms: Pass::random(), browsers: Arc::default() }
    }
}
