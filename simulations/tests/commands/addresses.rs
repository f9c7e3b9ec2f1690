//! Addresses that the system has to look up, on a host from which no query can leave.

use parlor_simulations::lan::Lan;

#[test]
fn a_name_that_does_not_resolve_is_said_not_to_be_found() {
    let lan = Lan::new(1);
    let machine = lan.host(0).machine();
    machine.run(&["api", "--no-mdns", "--peer", "[fe80::1%eth0]:7777"]).ok();
    lan.host(0).remove_interface();
    machine.run(&["serve", "--peer", "may-70:7777"]).fails(1, "No machine called \"may-70\" was found");
    machine.run(&["serve", "--peer", "may-70", "--lang", "vi"]).fails(1, "Không tìm thấy máy nào tên");
    machine.run(&["serve", "--peer", "fe80::1%eth0"]).fails(1, "No network interface called \"eth0\"");
    machine.run(&["serve", "--peer", "10.0.5"]).fails(1, "is not a machine's address");
}
