//! What is asked of the database, and the replies that come of it. `migrations/` has the tables.

use crosstail::internal::scoring::{BoardId, secret_hash, sha256_hex};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::Serialize;

use super::GroupFlags;
use super::input::{CheckedRun, NewGroup, Page};
use super::refusal::Refusal;

/// A group, as one request has found it.
pub struct Group {
    id: i64,
    code: String,
    owner_hash: String,
    name: String,
    only_board: Option<String>,
    members: u32,
    boards: u32,
}

#[derive(Serialize)]
pub struct GroupReply {
    name: String,
    total: u32,
    boards: Vec<BoardSummary>,
}

#[derive(Serialize)]
struct BoardSummary {
    board: String,
    players: u32,
}

#[derive(Serialize)]
pub struct BoardReply {
    total: u32,
    entries: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    rank: u32,
    name: String,
    time: Option<i64>,
    score: Option<i64>,
    replay: String,
}

#[derive(Serialize)]
pub struct RunReply {
    board: String,
    time: Option<u32>,
    score: Option<u32>,
    id: String,
    rank: u32,
}

impl Group {
    pub fn create(db: &Connection, code: &str, owner: &str, new: NewGroup) -> Result<(), Refusal> {
        let only_board = new.only_board.map(|board| board.to_string());
        let id = insert(
            db,
            "INSERT INTO groups (code_hash, owner_hash, name, only_board) VALUES (?, ?, ?, ?)",
            params![sha256_hex(code), secret_hash(code, owner), new.name, only_board],
        )?;
        // Its board is listed from the start, which is how a page knows that it may post there.
        only_board.map_or(Ok(()), |board| add_board(db, id, &board).map(drop))
    }

    pub fn find(db: &Connection, code: &str) -> Result<Self, Refusal> {
        let query = "SELECT id, owner_hash, name, only_board, members, boards FROM groups
                     WHERE code_hash = ?";
        let (id, owner_hash, name, only_board, members, boards) =
            one(db, query, [sha256_hex(code)])?.ok_or(Refusal::NoGroup)?;
        Ok(Self { id, code: code.into(), owner_hash, name, only_board, members, boards })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The public ID of the player with this secret.
    pub fn player_id(&self, secret: &str) -> String {
        secret_hash(&self.code, secret)
    }

    /// Hashes are compared, so the time that it takes tells nothing about the secret.
    pub fn is_owner(&self, secret: &str) -> bool {
        secret_hash(&self.code, secret) == self.owner_hash
    }

    /// Whether the secret is the owner's, or that of someone who has posted.
    pub fn knows(&self, db: &Connection, secret: &str) -> Result<bool, Refusal> {
        Ok(self.is_owner(secret) || self.player(db, &self.player_id(secret))?.is_some())
    }

    pub fn list_boards(self, db: &Connection, page: Page) -> Result<GroupReply, Refusal> {
        let mut query = db.prepare_cached(
            "SELECT name, players FROM boards WHERE group_id = ?
             ORDER BY latest_entry DESC LIMIT ? OFFSET ?",
        )?;
        let boards = query.query_map(params![self.id, page.limit, page.offset], |row| {
            Ok(BoardSummary { board: row.get(0)?, players: row.get(1)? })
        })?;
        Ok(GroupReply {
            boards: boards.collect::<Result<_, _>>()?,
            name: self.name,
            total: self.boards,
        })
    }

    /// A board on which nobody has posted is empty.
    pub fn list_entries(
        &self,
        db: &Connection,
        board: &BoardId,
        page: Page,
    ) -> Result<BoardReply, Refusal> {
        let Some((board, total)) = self.board(db, &board.to_string())? else {
            return Ok(BoardReply { total: 0, entries: Vec::new() });
        };
        // The inner query skips to the page in the index alone, without reading a replay.
        let mut query = db.prepare_cached(
            "SELECT hash, name, cost, replay FROM entries JOIN players ON players.id = player_id
             WHERE entries.id IN
                 (SELECT id FROM entries WHERE board_id = ? ORDER BY cost, id LIMIT ? OFFSET ?)
             ORDER BY cost, entries.id",
        )?;
        let mut rank = page.offset;
        let entries = query.query_map(params![board, page.limit, page.offset], |row| {
            let (id, name, cost, replay): (_, _, i64, _) = row.try_into()?;
            let (time, score) = if cost < 0 { (None, Some(-cost)) } else { (Some(cost), None) };
            rank += 1;
            Ok(Entry { id, rank, name, time, score, replay })
        })?;
        Ok(BoardReply { total, entries: entries.collect::<Result<_, _>>()? })
    }

    /// Keeps the run if it is the player's best on its board, and takes their name in any case.
    pub fn post(
        &self,
        db: &Connection,
        secret: &str,
        run: CheckedRun,
        limits: &GroupFlags,
    ) -> Result<RunReply, Refusal> {
        let (id, name, cost) = (self.player_id(secret), run.board.to_string(), run.result.cost());
        let player = self.enrol(db, &id, &run.name, limits)?;
        let board = match self.board(db, &name)? {
            Some((board, _)) => board,
            None if self.only_board.is_some() => return Err(Refusal::OtherBoard),
            None if self.boards >= limits.max_group_boards => return Err(Refusal::TooManyBoards),
            None => add_board(db, self.id, &name)?,
        };
        let query = "SELECT id, cost FROM entries WHERE player_id = ? AND board_id = ?";
        let (entry, best) = match one::<(i64, i64)>(db, query, [player, board])? {
            Some((entry, best)) if best <= cost => (entry, best),
            worse => {
                if let Some((entry, _)) = worse {
                    execute(db, "DELETE FROM entries WHERE id = ?", [entry])?;
                }
                let add =
                    "INSERT INTO entries (board_id, player_id, cost, replay) VALUES (?, ?, ?, ?)";
                (insert(db, add, params![board, player, cost, run.replay])?, cost)
            }
        };
        let query = "SELECT (SELECT sum(entries) FROM tallies WHERE board_id = ?1 AND cost <= ?2)
                     - (SELECT count(*) FROM entries WHERE board_id = ?1 AND cost = ?2 AND id > ?3)";
        let (rank,) = one(db, query, [board, best, entry])?.ok_or(Refusal::StorageDamaged)?;
        Ok(RunReply { board: name, time: run.result.time(), score: run.result.length(), id, rank })
    }

    /// A player leaves with their runs, and may come back. One who was removed stays removed.
    pub fn leave(&self, db: &Connection, id: &str) -> Result<(), Refusal> {
        let delete = "DELETE FROM players WHERE group_id = ? AND hash = ? AND name IS NOT NULL";
        execute(db, delete, params![self.id, id])?;
        self.drop_empty_boards(db)
    }

    /// The owner removes a player with their runs and their name, and keeps them out.
    pub fn remove_player(&self, db: &Connection, id: &str) -> Result<(), Refusal> {
        let (player, _) = self.player(db, id)?.ok_or(Refusal::NoPlayer)?;
        execute(db, "UPDATE players SET name = NULL WHERE id = ?", [player])?;
        self.drop_empty_boards(db)
    }

    pub fn remove_board(&self, db: &Connection, board: &BoardId) -> Result<(), Refusal> {
        if let Some((board, _)) = self.board(db, &board.to_string())? {
            execute(db, "DELETE FROM entries WHERE board_id = ?", [board])?;
        }
        self.drop_empty_boards(db)
    }

    pub fn remove(&self, db: &Connection) -> Result<(), Refusal> {
        execute(db, "DELETE FROM groups WHERE id = ?", [self.id])
    }

    /// The row of a player, who is added or renamed if need be.
    fn enrol(
        &self,
        db: &Connection,
        id: &str,
        name: &str,
        limits: &GroupFlags,
    ) -> Result<i64, Refusal> {
        match self.player(db, id)? {
            Some((_, None)) => Err(Refusal::Removed),
            Some((player, Some(known))) if known == name => Ok(player),
            Some((player, Some(_))) => {
                execute(db, "UPDATE players SET name = ? WHERE id = ?", params![name, player])?;
                Ok(player)
            }
            None if self.members >= limits.max_group_members => Err(Refusal::TooManyMembers),
            None => {
                let add = "INSERT INTO players (group_id, hash, name) VALUES (?, ?, ?)";
                insert(db, add, params![self.id, id, name])
            }
        }
    }

    /// A player's row, and their name unless they were removed.
    fn player(&self, db: &Connection, id: &str) -> Result<Option<(i64, Option<String>)>, Refusal> {
        one(
            db,
            "SELECT id, name FROM players WHERE group_id = ? AND hash = ?",
            params![self.id, id],
        )
    }

    /// A board's row, and its number of players.
    fn board(&self, db: &Connection, name: &str) -> Result<Option<(i64, u32)>, Refusal> {
        let query = "SELECT id, players FROM boards WHERE group_id = ? AND name = ?";
        one(db, query, params![self.id, name])
    }

    /// A group for one game keeps its board even so.
    fn drop_empty_boards(&self, db: &Connection) -> Result<(), Refusal> {
        let delete = "DELETE FROM boards WHERE group_id = ? AND players = 0 AND name IS NOT ?";
        execute(db, delete, params![self.id, self.only_board])
    }
}

fn add_board(db: &Connection, group: i64, name: &str) -> Result<i64, Refusal> {
    insert(db, "INSERT INTO boards (group_id, name) VALUES (?, ?)", params![group, name])
}

fn execute(db: &Connection, statement: &str, values: impl Params) -> Result<(), Refusal> {
    Ok(db.prepare_cached(statement)?.execute(values).map(drop)?)
}

/// Returns the new row's ID.
fn insert(db: &Connection, statement: &str, values: impl Params) -> Result<i64, Refusal> {
    Ok(db.prepare_cached(statement)?.insert(values)?)
}

/// The first row as a tuple, if there is one.
fn one<T>(db: &Connection, query: &str, values: impl Params) -> Result<Option<T>, Refusal>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    Ok(db.prepare_cached(query)?.query_row(values, |row| row.try_into()).optional()?)
}
