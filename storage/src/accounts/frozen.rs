//! Bytes that every later release must read, of what the simulations' folders of fixtures lack. They
//! are never made again: when a test here fails, mend the code.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::guests::Book;
use super::roaming::Keystore;
use super::tests::machine;
use super::*;

const ROAMING_FILE: &str = "\
    UEFSTE9SY3AAAYFYeYMKWDKFWCBrePOrKJlLBWfSNoJkH15oyVE+4ZUMFkYRCg2zHbCbKwFICgoKCgoKCgoDQwECA4FYQM6TXV4W\
    cCkyt6Fo8F70e/5n/spXpnt/cyEHgWck2jQS0QCnO6t1QHlVI2sSM1u36NdE7Q0LMP0uxwiUnqsThgx1jHk5C2K1cv4vuH4MTrdd\
    nu6ielEVo34OqzYrY7FA6g==";
const REMOVED_GUESTS_FILE: &str = "\
    UEFSTE9SZ3MAAaVnYWNjb3VudKRmcGxheWVyWCAHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHB2RuYW1lY0xhbmNib3T0\
    Z2NyZWF0ZWQFZHNlZW4JZ3JlbW92ZWT1aGRlbGV0aW9uQwECA2ZwYXNzZXOA1zHqrieSz43DTnOA4CvJnuRKtNzzniC4UBwO4pBm\
    O0I=";
/// Before it is sealed.
const ORGANISERS_VAULT: &str = "\
    qWVlcG9jaABocmVzZXRfYXT2ZGdhbWX2Z2hpc3RvcnmAZHJ1bnOgZ3RhbGxpZXOgZXNwYW5zoGVtdXRlZIBpb3JnYW5pc2Vy9Q==";

fn put(path: &Path, base64: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, STANDARD.decode(base64).unwrap()).unwrap();
}

#[test]
fn an_accounts_roaming_copies_are_read() {
    let (_root, folder) = machine();
    put(&folder.path().join("accounts/6b78f3ab28994b0567d23682641f5e68/roaming"), ROAMING_FILE);
    let ids = Vec::from_iter(Keystore::new(&folder).copies().iter().map(|copy| copy.id().to_string()));
    assert_eq!(ids, ["00000001053a19dd522edf1f5fa288df4fac384f8c0551b34eb3c28eb37e1134"]);
}

#[test]
fn a_removed_guest_with_no_password_is_read() {
    let (_root, folder) = machine();
    put(
        &folder.path().join("guests/lan/accounts/07070707070707070707070707070707/guest"),
        REMOVED_GUESTS_FILE,
    );
    let guest = Book::new(&folder, None).read().unwrap().guests.pop().unwrap();
    let name = Name::new("Lan").unwrap();
    assert_eq!(guest.account, Account { player: PlayerId([7; 32]), name, bot: false, created: 5 });
    assert!(guest.seen == 9 && guest.removed && guest.can_be_cleared());
}

#[test]
fn an_organisers_vault_still_says_so() {
    let vault = decode(&STANDARD.decode(ORGANISERS_VAULT).unwrap());
    assert_eq!(vault, Some(Vault { organiser: true, ..Vault::default() }));
}
