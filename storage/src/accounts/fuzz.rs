//! Mutated account files whose checksum is right. `PARLOR_FUZZ=100` runs a hundred times as many.

use parlor_protocol::games::twenty48::{Direction, Size};
use parlor_protocol::testing::{self, Fuzzer};

use super::tests::{machine, password, settled, vault};
use super::*;

/// The magic and the version.
const HEADER: usize = 10;

fn mutant(fuzzer: &mut Fuzzer, file: &[u8]) -> Vec<u8> {
    let content = &file[..file.len() - blake3::OUT_LEN];
    let mut bytes = match fuzzer.below(20) {
        0 => fuzzer.mutate(content),
        _ => [&content[..HEADER], &fuzzer.mutate(&content[HEADER..])].concat(),
    };
    bytes.extend(blake3::hash(&bytes).as_bytes());
    bytes
}

#[test]
fn a_mutated_key_file_opens_the_same_account_or_none() {
    let (_root, folder, account) = settled();
    let (path, mut wrong) = (account.file("key"), 0);
    let good = fs::read(&path).unwrap();
    Fuzzer::each(500, |mut fuzzer| {
        let bytes = mutant(&mut fuzzer, &good);
        fs::write(&path, &bytes).unwrap();
        let listing = list(folder.path()).unwrap();
        assert_eq!(listing.accounts.len() + listing.unreadable.len(), 1);
        match super::roaming::Keystore::new(&folder).open(account.account.player, &password(), None) {
            Ok(opened) => {
                assert_eq!((&opened.account, opened.key.seed()), (&account.account, account.key.seed()))
            }
            Err(Error::WrongPassword) => wrong += 1,
            Err(error) => assert!(matches!(error, Error::Damaged(_) | Error::Newer(_)), "{error}"),
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    });
    assert!(wrong > 20, "{wrong} reached the cipher");
}

#[test]
fn a_mutated_tombstone_deletes_nobody_else_and_never_vanishes_unreported() {
    let (_root, folder, account) = settled();
    let tombstone = account.delete(9).unwrap();
    let good = fs::read(account.file("key")).unwrap();
    Fuzzer::each(500, |mut fuzzer| {
        fs::write(account.file("key"), mutant(&mut fuzzer, &good)).unwrap();
        let listing = list(folder.path()).unwrap();
        assert_eq!(listing.tombstones.len() + listing.unreadable.len(), 1);
        assert!(listing.tombstones.iter().all(|record| record.bytes() == tombstone.bytes()));
    });
}

/// Whoever holds a tombstone erases the rest of its signer's folder.
#[test]
fn only_a_deletion_in_its_own_folder_is_a_tombstone() {
    let (_root, folder, account) = settled();
    let living = testing::profile(&account.key, "Thư", false);
    for record in [living, Profile::sign(&testing::key(1), 9, None)] {
        let file = KeyFile::Deleted(record.bytes().to_vec().into());
        fs::write(account.file("key"), frame(KEY, &file)).unwrap();
        let listing = list(folder.path()).unwrap();
        assert!(listing.tombstones.is_empty() && matches!(listing.unreadable[..], [Error::Damaged(_)]));
    }
}

#[test]
fn a_mutated_vault_is_read_or_set_aside_as_found() {
    let (_root, _folder, account) = settled();
    let kept = Kept { at: 1, size: Size::CLASSIC, score: 2, steps: 3, seconds: 4, assisted: true };
    let mut full = Vault { history: vec![kept], muted: [account.account.player].into(), ..vault() };
    let game = full.game.as_mut().unwrap();
    (game.moves, game.study) = (Direction::ALL.into_iter().collect(), Some(vec![vec![2; 4]; 4]));
    account.save(&full).unwrap();
    let (path, plain) = (account.file("vault"), encode(&full));
    let (good, mut read) = (fs::read(&path).unwrap(), 0);
    Fuzzer::each(400, |mut fuzzer| {
        let inside = fuzzer.below(3) > 0;
        let bytes = match inside {
            true => frame(VAULT, &Sealed::new(&account.vault_key(), &fuzzer.mutate(&plain), VAULT)),
            false => mutant(&mut fuzzer, &good),
        };
        fs::write(&path, &bytes).unwrap();
        match account.vault() {
            Ok((vault, None)) => {
                assert!(inside || vault == full);
                assert_eq!(decode(&encode(&vault)), Some(vault));
                read += 1;
            }
            Ok((_, Some(SetAside(kept)))) => {
                assert_eq!(fs::read(&kept).unwrap(), bytes);
                fs::remove_file(kept).unwrap();
            }
            Err(error) => assert!(matches!(error, Error::Newer(_)), "{error}"),
        }
    });
    assert!(read > 40, "{read}");
}

#[test]
fn a_mutated_export_brings_the_same_account_or_none() {
    let ((root, _home, account), (_other_root, other)) = (settled(), machine());
    let (path, records) = (root.path().join("export"), vec![vec![1, 2, 3]]);
    account.export(&path, &vault(), "", records).unwrap();
    let good = fs::read(&path).unwrap();
    Fuzzer::each(500, |mut fuzzer| {
        fs::write(&path, mutant(&mut fuzzer, &good)).unwrap();
        match Import::read(&other, &path, &password()) {
            Ok(import) => assert_eq!((import.account(), &import.vault), (&account.account, &vault())),
            Err(error) => assert!(!matches!(error, Error::Io(..)), "{error}"),
        }
    });
    assert!(list(other.path()).unwrap().accounts.is_empty());
}
