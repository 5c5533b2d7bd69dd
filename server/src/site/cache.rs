//! The site's files in memory. Each is read and compressed once, and again when it changes.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::page::Whereabouts;
use crate::guard::lock;

/// The files' bytes before compression. What does not fit is none of the game's.
const CAPACITY: u64 = 32 << 20;

/// A file on the disk, as it is just now.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Version {
    /// Canonical, so that no other spelling of it is loaded again.
    path: PathBuf,
    is_page: bool,
    length: u64,
    pub modified: SystemTime,
    /// A build or an archive can give two releases the same time, but not the same inode change.
    changed: (i64, i64),
}

impl Version {
    /// None unless it is a regular file.
    pub fn of(path: PathBuf, is_page: bool) -> io::Result<Option<Self>> {
        let path = fs::canonicalize(path)?;
        let facts = fs::metadata(&path)?;
        let (length, modified, changed) = (facts.len(), facts.modified()?, changed(&facts));
        Ok(facts.is_file().then_some(Self { path, is_page, length, modified, changed }))
    }
}

#[cfg(unix)]
fn changed(facts: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (facts.ctime(), facts.ctime_nsec())
}

#[cfg(not(unix))]
fn changed(_: &Metadata) -> (i64, i64) {
    (0, 0)
}

/// A file, ready to be sent.
pub struct File {
    pub plain: Bytes,
    /// None if that is no shorter.
    pub gzipped: Option<Bytes>,
    /// Its ETag, which is weak because it stands for the compressed file too.
    pub tag: String,
}

pub struct Cache {
    whereabouts: Whereabouts,
    files: Mutex<HashMap<Version, Arc<File>>>,
    /// Held while a file is loaded, so that a crowd that asks for it at once loads it once.
    loading: Mutex<()>,
}

impl Cache {
    pub fn new(whereabouts: Whereabouts) -> Self {
        Self { whereabouts, files: Mutex::default(), loading: Mutex::default() }
    }

    pub fn get(&self, version: &Version) -> Option<Arc<File>> {
        lock(&self.files).get(version).cloned()
    }

    /// Blocks until the file is in memory. None if there is no room for it.
    pub fn load(&self, version: &Version) -> io::Result<Option<Arc<File>>> {
        let _loading = lock(&self.loading);
        if let Some(file) = self.get(version) {
            return Ok(Some(file));
        }
        if !self.make_room(version) {
            return Ok(None);
        }
        let mut plain = fs::read(&version.path)?;
        if let (true, Ok(page)) = (version.is_page, str::from_utf8(&plain)) {
            plain = self.whereabouts.mark(page).map_or(plain, String::into_bytes);
        }
        let file = Arc::new(File::new(plain)?);
        lock(&self.files).insert(version.clone(), file.clone());
        Ok(Some(file))
    }

    fn make_room(&self, version: &Version) -> bool {
        let mut files = lock(&self.files);
        if version.is_page {
            // A new page means a new release, perhaps in another folder behind a link.
            files.clear();
            return true;
        }
        files.retain(|held, _| held.is_page || held.path != version.path);
        files.keys().map(|held| held.length).sum::<u64>() + version.length <= CAPACITY
    }
}

impl File {
    fn new(plain: Vec<u8>) -> io::Result<Self> {
        let mut hasher = DefaultHasher::new();
        hasher.write(&plain);
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&plain)?;
        let gzipped = Some(encoder.finish()?).filter(|gzipped| gzipped.len() < plain.len());
        Ok(Self {
            tag: format!(r#"W/"{:016x}""#, hasher.finish()),
            gzipped: gzipped.map(Bytes::from),
            plain: plain.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_compressed_once_however_it_is_spelt_and_again_when_it_changes() {
        let (site, cache) = (tempfile::tempdir().unwrap(), Cache::new(Whereabouts::default()));
        let load = |name: &str| {
            let version = Version::of(site.path().join(name), false).unwrap().unwrap();
            cache.load(&version).unwrap()
        };
        fs::write(site.path().join("game.js"), [b'a'; 1000]).unwrap();
        let first = load("game.js").unwrap();
        assert!(first.gzipped.is_some() && Arc::ptr_eq(&first, &load(".//game.js").unwrap()));

        fs::write(site.path().join("game.js"), "b").unwrap();
        assert_eq!((&load("game.js").unwrap().plain[..], lock(&cache.files).len()), (&b"b"[..], 1));

        fs::File::create(site.path().join("film")).unwrap().set_len(CAPACITY).unwrap();
        assert!(load("film").is_none());
    }
}
