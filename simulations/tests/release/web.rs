//! A guest of this build, and a terminal of the release.

use parlor_simulations::browser::scan_and_play_a_terminal;
use parlor_simulations::lan::Machine;

#[test]
#[ignore = "needs a release and Chromium: run scripts/check-release.sh"]
fn a_scanned_code_leads_a_phone_to_caro_against_the_release() {
    scan_and_play_a_terminal(Machine::with_release);
}
