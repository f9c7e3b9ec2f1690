use parlor_protocol::games::twenty48::Size;
use parlor_protocol::records::Nonce;
use tempfile::TempDir;

use super::*;
use crate::disk::CHANGES_LEFT;

const PASSWORD: &str = "Mật-khẩu-1";

pub(super) fn password() -> Password {
    Password::new(PASSWORD)
}

pub(super) fn machine() -> (TempDir, Folder) {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::lock(&root.path().join("data")).unwrap();
    (root, folder)
}

pub(super) fn vault() -> Vault {
    let game = SavedGame {
        size: Size::CLASSIC,
        nonce: Nonce(*b"a telltale nonce"),
        study: None,
        moves: Default::default(),
        millis: 0x0102_0304_0506,
        undo: true,
        assisted: false,
    };
    let tallies = [("telltale-mode".to_owned(), [1, 2, 3])].into();
    Vault { game: Some(game), tallies, ..Vault::default() }
}

fn register(folder: &Folder) -> Result<Unlocked, Error> {
    Unlocked::create(folder, Name::new("Thư").unwrap(), false, &password(), 5)
}

pub(super) fn settled() -> (TempDir, Folder, Unlocked) {
    let (root, folder) = machine();
    let account = register(&folder).unwrap();
    account.save(&vault()).unwrap();
    (root, folder, account)
}

fn files(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// What a player finds at the next start: for each account, which passwords open it, and its vault.
fn state(folder: &Folder) -> Vec<(Vec<&'static str>, Vault)> {
    let listing = list(folder.path()).unwrap();
    assert!(listing.unreadable.is_empty());
    let look = |account: &Account| {
        let open = |text: &'static str| {
            Some((
                text,
                roaming::Keystore::new(folder).open(account.player, &Password::new(text), None).ok()?,
            ))
        };
        let opened: Vec<_> = [PASSWORD, "Other-2"].into_iter().filter_map(open).collect();
        let (vault, kept) = opened[0].1.vault().unwrap();
        assert_eq!(kept, None);
        (opened.iter().map(|(text, _)| *text).collect(), vault)
    };
    listing.accounts.iter().map(look).collect()
}

#[test]
fn an_interruption_at_any_write_leaves_the_old_state_or_the_new() {
    let (elsewhere, _, other) = settled();
    let export = elsewhere.path().join("export");
    other.export(&export, &vault(), "", vec![]).unwrap();
    type Change<'a> = &'a dyn Fn(&Folder, &Unlocked) -> Result<(), Error>;
    let changes: [Change; 5] = [
        &|folder, _| register(folder).map(drop),
        &|_, account| account.set_password(&Password::new("Other-2")),
        &|_, account| account.save(&Vault { epoch: 1, ..Vault::default() }),
        &|_, account| account.delete(9).map(drop),
        &|folder, _| Import::read(folder, &export, &password())?.install().map(drop),
    ];
    for change in changes {
        let run = |writes| {
            let (_root, folder, account) = settled();
            CHANGES_LEFT.set(writes);
            let done = change(&folder, &account).is_ok();
            CHANGES_LEFT.set(usize::MAX);
            let mut state = state(&folder);
            state.sort_by_key(|(_, vault)| vault.game.is_some());
            (done, state)
        };
        let ((failed, old), (_, new)) = (run(0), run(usize::MAX));
        assert!(!failed && old != new);
        for (done, state) in (1..10).map(run) {
            assert_eq!(&state, if done { &new } else { &old });
        }
    }
}

#[test]
fn deleting_leaves_only_a_tombstone_even_if_interrupted() {
    let (_root, folder, account) = settled();
    CHANGES_LEFT.set(3);
    let tombstone = account.delete(9).unwrap();
    CHANGES_LEFT.set(usize::MAX);
    assert!(account.file("vault").exists());
    let listing = list(folder.path()).unwrap();
    assert!(listing.accounts.is_empty() && listing.tombstones[0].id() == tombstone.id());
    sweep(folder.path(), &listing.tombstones[0]).unwrap();
    assert_eq!(files(&folder.path().join("accounts")), [account.file("key")]);
    assert!(super::roaming::Keystore::new(&folder).open(account.account.player, &password(), None).is_err());
}

#[test]
fn no_private_field_is_in_any_file_and_only_the_owner_can_read_them() {
    let (root, _, account) = settled();
    account.export(&root.path().join("export"), &vault(), "", vec![]).unwrap();
    let (seed, vault_key) = (account.key.seed(), account.vault_key());
    let secrets: [&[u8]; 7] =
        [&*seed, &*vault_key, PASSWORD.as_bytes(), b"telltale", b"tallies", b"history", &[1, 2, 3, 4, 5, 6]];
    let holds = |bytes: &[u8], secret: &[u8]| bytes.windows(secret.len()).any(|window| window == secret);
    assert!(secrets[3..].iter().all(|secret| holds(&encode(&vault()), secret)));
    let files = files(root.path());
    assert_eq!(files.len(), 4);
    for file in files {
        let bytes = fs::read(&file).unwrap();
        assert!(!secrets.iter().any(|secret| holds(&bytes, secret)), "{file:?}");
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0);
    }
}

#[test]
fn a_wrong_password_damage_and_a_newer_version_are_told_apart() {
    let (_root, folder, account) = settled();
    let open = |password: &Password| {
        super::roaming::Keystore::new(&folder).open(account.account.player, password, None)
    };
    assert!(matches!(open(&Password::new("wrong")), Err(Error::WrongPassword)));
    let path = account.file("key");
    let good = fs::read(&path).unwrap();
    for at in 0..good.len() {
        let mut flipped = good.clone();
        flipped[at] ^= 4;
        for bytes in [&flipped[..], &good[..at]] {
            fs::write(&path, bytes).unwrap();
            assert!(matches!(open(&password()), Err(Error::Damaged(_))), "{at}");
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
    let mut newer = good[..good.len() - 32].to_vec();
    newer[9] = 2;
    newer.extend(blake3::hash(&newer).as_bytes());
    fs::write(&path, &newer).unwrap();
    assert!(matches!(open(&password()), Err(Error::Newer(_))));
    assert!(matches!(list(folder.path()).unwrap().unreadable[..], [Error::Newer(_)]));
}

#[test]
fn a_damaged_vault_is_kept_and_the_player_still_signs_in() {
    let (_root, _, account) = settled();
    for damage in ["", "rubbish"] {
        fs::write(account.file("vault"), damage).unwrap();
        let (vault, kept) = account.vault().unwrap();
        assert_eq!(vault, Vault::default());
        assert_eq!(fs::read_to_string(kept.unwrap().0).unwrap(), damage);
    }
}

#[test]
fn an_export_moves_the_whole_account_and_overwrites_nothing() {
    let (root, folder, account) = settled();
    let path = root.path().join("export");
    account.export(&path, &vault(), "", vec![vec![1, 2]]).unwrap();
    assert!(matches!(account.export(&path, &vault(), "", vec![]), Err(Error::Exists(_))));
    let (_other_root, other) = machine();
    assert!(matches!(Import::read(&other, &path, &Password::new("no")), Err(Error::WrongPassword)));
    assert!(matches!(Import::read(&other, &account.file("key"), &password()), Err(Error::Foreign(_))));
    let import = Import::read(&other, &path, &password()).unwrap();
    assert_eq!(import.records[""], [ByteBuf::from([1, 2])]);
    assert_eq!(import.install().unwrap().account, account.account);
    assert_eq!(state(&other), state(&folder));

    let again = || Import::read(&folder, &path, &password()).unwrap().install();
    assert!(matches!(again(), Err(Error::AlreadyHere(_))));
    let later = Vault { epoch: 3, ..vault() };
    account.save(&later).unwrap();
    fs::write(account.file("key"), "damaged").unwrap();
    assert_eq!(again().unwrap().vault().unwrap().0, later);
    account.delete(9).unwrap();
    assert!(matches!(again(), Err(Error::Deleted(_))));
}

#[test]
#[cfg(unix)]
fn an_account_whose_folder_has_gone_is_saved_under_its_latest_password() {
    let (root, folder, account) = settled();
    let latest = Password::new("Other-2");
    account.clone().set_password(&latest).unwrap();
    fs::remove_dir_all(folder.path()).unwrap();
    assert!(matches!(account.save(&vault()), Err(Error::Gone(_))));
    assert!(matches!(register(&folder), Err(Error::Gone(_))));
    assert!(!folder.path().exists());
    assert!(matches!(account.check_password(&password()), Err(Error::WrongPassword)));
    account.check_password(&latest).unwrap();

    account.rescue(root.path(), &Vault::default()).unwrap();
    let copy = account.rescue(root.path(), &vault()).unwrap();
    let (_other_root, other) = machine();
    Import::read(&other, &copy, &latest).unwrap().install().unwrap();
    assert_eq!(state(&other), [(vec!["Other-2"], vault())]);
}
