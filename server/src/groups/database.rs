//! The way to the database: one connection for reading, and a thread that does all writing.
//!
//! A sync to disk costs far more than a change does. So the thread commits together whatever has
//! queued up, and only then answers each.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::refusal::Refusal;
use super::schema;
use crate::guard::lock;

/// The most changes that wait, and so the most in one commit. Further senders wait their turn.
const QUEUE: usize = 256;

/// Makes a change if it is given a connection, and returns what tells its sender after the commit.
type Change = Box<dyn FnOnce(Result<&Connection, Refusal>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<(), Refusal>)>;

/// The file, which each connection opens when it is first needed and again after a fault.
struct File {
    path: PathBuf,
    most_mb: u32,
    /// Two connections must not set up a new file at once.
    opening: Mutex<()>,
}

impl File {
    fn connect<'a>(&self, slot: &'a mut Option<Connection>) -> Result<&'a Connection, Refusal> {
        match slot {
            Some(db) => Ok(db),
            None => {
                let _alone = lock(&self.opening);
                schema::create(&self.path)?;
                Ok(slot.insert(schema::open(&self.path, self.most_mb)?))
            }
        }
    }
}

pub struct Database {
    file: Arc<File>,
    reader: Mutex<Option<Connection>>,
    /// None only while it is dropped.
    writer: Option<(mpsc::Sender<Change>, JoinHandle<()>)>,
}

impl Database {
    pub fn new(path: PathBuf, most_mb: u32) -> io::Result<Self> {
        let file = Arc::new(File { path, most_mb, opening: Mutex::default() });
        let ((changes, queue), shared) = (mpsc::channel(QUEUE), file.clone());
        let thread = thread::Builder::new().name("database".into());
        let writer = Some((changes, thread.spawn(move || write_all(&shared, queue))?));
        Ok(Self { file, reader: Mutex::default(), writer })
    }

    /// Runs queries on one state of the database. It blocks. Without a file, there is no group.
    pub fn read<T>(
        &self,
        queries: impl FnOnce(&Connection) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut slot = lock(&self.reader);
        if slot.is_none() && !self.file.path.try_exists().map_err(|_| Refusal::StorageFailed)? {
            return Err(Refusal::NoGroup);
        }
        let result = self.file.connect(&mut slot).and_then(|db| {
            let snapshot = db.unchecked_transaction()?;
            queries(&snapshot)
        });
        close_after_fault(&mut slot, result.as_ref().err());
        result
    }

    /// Makes all of a change or none of it, and returns once it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let change: Change = Box::new(move |db| {
            let result = db.and_then(|db| atomically(db, change));
            Box::new(move |commit| _ = reply.send(result.and_then(|it| commit.map(|()| it))))
        });
        let (changes, _) = self.writer.as_ref().ok_or(Refusal::Busy)?;
        changes.send(change).await.map_err(|_| Refusal::StorageFailed)?;
        answer.await.unwrap_or(Err(Refusal::StorageFailed))
    }
}

impl Drop for Database {
    /// The last connection to close moves the log into the file, which is then whole by itself.
    fn drop(&mut self) {
        lock(&self.reader).take();
        if let Some((changes, thread)) = self.writer.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}

fn write_all(file: &File, mut queue: mpsc::Receiver<Change>) {
    let mut slot = None;
    while let Some(first) = queue.blocking_recv() {
        let mut db = file.connect(&mut slot).and_then(|db| run(db, "BEGIN IMMEDIATE").map(|()| db));
        let mut answers = Vec::new();
        for change in iter::once(first).chain(iter::from_fn(|| queue.try_recv().ok())).take(QUEUE) {
            answers.push(change(db));
            // On a full or failing disk, SQLite may give up the whole transaction.
            if db.is_ok_and(Connection::is_autocommit) {
                db = Err(Refusal::StorageFailed);
                break;
            }
        }
        let commit = db.and_then(|db| run(db, "COMMIT").inspect_err(|_| _ = run(db, "ROLLBACK")));
        close_after_fault(&mut slot, commit.as_ref().err());
        answers.into_iter().for_each(|answer| answer(commit));
    }
}

/// One change's refusal leaves nothing behind, and harms no other in its commit.
fn atomically<T>(
    db: &Connection,
    change: impl FnOnce(&Connection) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    run(db, "SAVEPOINT change")?;
    let result = change(db);
    if db.is_autocommit() {
        return result.and(Err(Refusal::StorageFailed));
    }
    if result.is_err() {
        run(db, "ROLLBACK TO change")?;
    }
    run(db, "RELEASE change").and(result)
}

fn run(db: &Connection, statement: &str) -> Result<(), Refusal> {
    Ok(db.prepare_cached(statement)?.execute([]).map(drop)?)
}

/// The next request then opens the file anew, and finds it if it has been mended.
fn close_after_fault(slot: &mut Option<Connection>, refusal: Option<&Refusal>) {
    if matches!(refusal, Some(Refusal::StorageDamaged | Refusal::StorageFailed)) {
        *slot = None;
    }
}
