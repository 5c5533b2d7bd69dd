//! Opens the database's file, and brings its tables up to date.

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::refusal::Refusal;

/// A file's `user_version` is how many of these it has had. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
/// Marks the file as ours: "Ctl1".
const APPLICATION_ID: i32 = 0x4374_6c31;
/// How long to wait for another program that has locked the file.
const PATIENCE: Duration = Duration::from_secs(2);

/// Makes an empty file that only this user can read, unless there is one.
pub fn create(file: &Path) -> Result<(), Refusal> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file).map_err(|error| error.kind()) {
        Ok(_) | Err(ErrorKind::AlreadyExists) => Ok(()),
        Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => Err(Refusal::StorageFull),
        Err(_) => Err(Refusal::StorageFailed),
    }
}

/// A file that is damaged, another program's or a later release's is left as it is.
pub fn open(file: &Path, most_mb: u32) -> Result<Connection, Refusal> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut db = Connection::open_with_flags(file, flags)?;
    db.busy_timeout(PATIENCE)?;
    db.set_prepared_statement_cache_capacity(64);
    let is_current = version(&db)? == MIGRATIONS.len();
    // With a write-ahead log, readers never wait for the writer. FULL syncs it at each commit.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384;
         PRAGMA journal_size_limit = 8388608;",
    )?;
    if !is_current {
        migrate(&mut db)?;
    }
    let page_size: i64 = db.pragma_query_value(None, "page_size", |row| row.get(0))?;
    db.pragma_update(None, "max_page_count", (i64::from(most_mb) << 20) / page_size)?;
    Ok(db)
}

fn version(db: &Connection) -> Result<usize, Refusal> {
    let (owner, version, tables): (i32, u32, u32) = db.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (owner, version as usize) {
        (APPLICATION_ID, version) if version > MIGRATIONS.len() => Err(Refusal::StorageTooNew),
        (APPLICATION_ID, version) => Ok(version),
        (0, 0) if tables == 0 => Ok(0),
        _ => Err(Refusal::StorageDamaged),
    }
}

fn migrate(db: &mut Connection) -> Result<(), Refusal> {
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&change)?..] {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "application_id", APPLICATION_ID)?;
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(change.commit()?)
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        // Values are bound and never part of a statement, so no error quotes one.
        tracing::debug!(%error, "SQLite refused");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::StorageFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::StorageLocked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::StorageDamaged,
            _ => Self::StorageFailed,
        }
    }
}
