//! What a door takes. A class may share one address, so the limits of an address hold a whole hall.

use std::time::Duration;

use super::rates::Rate;

pub(super) const SIGN_UPS_PER_ADDRESS: Rate = Rate { burst: 300, every: Duration::from_secs(5) };
pub(super) const WRONG_CODES_PER_ADDRESS: Rate = Rate { burst: 120, every: Duration::from_secs(1) };
pub(super) const PASSWORDS_PER_ADDRESS: Rate = Rate { burst: 120, every: Duration::from_secs(2) };
pub(super) const PASSWORDS_PER_NAME: Rate = Rate { burst: 10, every: Duration::from_secs(60) };
/// Of one guest, or of the host.
pub(super) const DOWNLOADS: Rate = Rate { burst: 30, every: Duration::from_secs(5) };
/// Browsers that wait to be let in, by the host or by whoever showed them a code.
pub(super) const WAITING_REQUESTS: usize = 1024;
pub(super) const REQUEST_LIFE: Duration = Duration::from_secs(10 * 60);
/// Of a code that moves an account, or lets a device in.
pub(super) const CODE_LIFE: Duration = Duration::from_secs(5 * 60);
/// Of the host's own browsers, and of the devices that they have let in.
pub(super) const HOST_BROWSERS: usize = 16;
/// The guests who aren't connected that the host is shown. The rest are found by name.
pub(super) const ABSENT_GUESTS_LISTED: usize = 100;
