-- Codes and secrets are stored only as hashes. AUTOINCREMENT keeps an ID from being used twice.

CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code_hash TEXT NOT NULL UNIQUE,
    owner_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The name of the only board that it takes, if it is for one game.
    only_board TEXT,
    members INTEGER NOT NULL DEFAULT 0,
    boards INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    -- The hash of the player's secret, which is also their public ID.
    hash TEXT NOT NULL,
    -- NULL once the owner has removed them. The row stays to keep them out.
    name TEXT,
    UNIQUE (group_id, hash)
) STRICT;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    players INTEGER NOT NULL DEFAULT 0,
    latest_entry INTEGER NOT NULL DEFAULT 0,
    UNIQUE (group_id, name)
) STRICT;
CREATE INDEX boards_by_latest ON boards (group_id, latest_entry);

-- A player's best on a board. A better run is a new row, so the lower ID of a tie is the earlier.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The time in ms, or the length negated, so that lower is always better.
    cost INTEGER NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (player_id, board_id)
) STRICT;
CREATE INDEX entries_by_rank ON entries (board_id, cost, id);

-- How many entries have each result. A rank adds up a few hundred of these, however many play.
CREATE TABLE tallies (
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    cost INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (board_id, cost)
) STRICT, WITHOUT ROWID;

-- SQLite counts by scanning, so these keep every count.

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    UPDATE boards SET players = players + 1, latest_entry = new.id WHERE id = new.board_id;
    INSERT INTO tallies VALUES (new.board_id, new.cost, 1)
        ON CONFLICT DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    UPDATE boards SET players = players - 1 WHERE id = old.board_id;
    UPDATE tallies SET entries = entries - 1 WHERE board_id = old.board_id AND cost = old.cost;
    DELETE FROM tallies WHERE board_id = old.board_id AND cost = old.cost AND entries = 0;
END;

CREATE TRIGGER board_added AFTER INSERT ON boards BEGIN
    UPDATE groups SET boards = boards + 1 WHERE id = new.group_id;
END;
CREATE TRIGGER board_removed AFTER DELETE ON boards BEGIN
    UPDATE groups SET boards = boards - 1 WHERE id = old.group_id;
END;

CREATE TRIGGER player_added AFTER INSERT ON players BEGIN
    UPDATE groups SET members = members + 1 WHERE id = new.group_id;
END;
CREATE TRIGGER player_left AFTER DELETE ON players WHEN old.name IS NOT NULL BEGIN
    UPDATE groups SET members = members - 1 WHERE id = old.group_id;
END;
CREATE TRIGGER player_removed AFTER UPDATE OF name ON players
WHEN new.name IS NULL AND old.name IS NOT NULL BEGIN
    UPDATE groups SET members = members - 1 WHERE id = old.group_id;
    DELETE FROM entries WHERE player_id = old.id;
END;
