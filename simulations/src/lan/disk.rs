//! A disk that can be filled.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::namespace::Namespace;

/// A tmpfs of 16 MB, mounted where the rest of the machine doesn't see it.
#[derive(Debug)]
pub struct SmallDisk {
    path: PathBuf,
    _mounted: (Namespace, TempDir),
}

impl SmallDisk {
    /// Panics where mount namespaces aren't available.
    #[track_caller]
    pub fn mounted() -> SmallDisk {
        SmallDisk::mount().expect("a small disk needs mount namespaces, as docs/testing.md says")
    }

    fn mount() -> Result<SmallDisk, String> {
        let point = tempfile::tempdir().map_err(|error| error.to_string())?;
        let (namespace, inside) = (Namespace::new("--mount", None)?, point.path().display().to_string());
        namespace.run(&["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", &inside], "")?;
        let path = format!("/proc/{}/root{inside}", namespace.pid()).into();
        Ok(SmallDisk { path, _mounted: (namespace, point) })
    }

    /// Its top folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Takes all the space that is left.
    pub fn fill(&self) {
        let mut ballast = File::create(self.path.join("ballast")).expect("the disk is mounted");
        assert!((0..=4096).any(|_| ballast.write_all(&[1; 4096]).is_err()), "the disk never filled");
    }

    /// Gives that space back.
    pub fn free(&self) {
        std::fs::remove_file(self.path.join("ballast")).expect("the disk was filled");
    }
}
