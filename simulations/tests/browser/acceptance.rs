//! From a QR code to a match with a terminal of this build.

use parlor_simulations::browser::scan_and_play_a_terminal;

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_scanned_code_leads_a_phone_to_caro_against_a_terminal() {
    scan_and_play_a_terminal(|machine| machine);
}
