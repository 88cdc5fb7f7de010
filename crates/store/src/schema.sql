-- The log. Rows are only added; a purge sets `payload` to NULL and changes nothing else.

CREATE TABLE series (
    row    INTEGER PRIMARY KEY,
    origin BLOB NOT NULL,    -- the Ed25519 public key that alone appends
    scope  BLOB NOT NULL,
    length INTEGER NOT NULL,
    hash   BLOB NOT NULL,    -- the running hash after `length` records
    source BLOB,             -- the hub that it first came through; NULL if it began here
    UNIQUE (origin, scope)
);

CREATE TABLE records (
    arrival INTEGER PRIMARY KEY, -- commit order in this store
    series  INTEGER NOT NULL,
    number  INTEGER NOT NULL,    -- from 1, without gaps
    id      BLOB,                -- NULL when it equals `item`
    item    BLOB NOT NULL,
    kind    TEXT NOT NULL,
    version INTEGER NOT NULL,
    author  TEXT NOT NULL,
    time    INTEGER NOT NULL,
    clock   INTEGER NOT NULL,
    digest  BLOB NOT NULL,
    payload BLOB
);

-- The origin's signature after each transaction. The arrivals locate its records without a further index.
CREATE TABLE seals (
    series        INTEGER NOT NULL,
    length        INTEGER NOT NULL,
    first_arrival INTEGER NOT NULL,
    last_arrival  INTEGER NOT NULL,
    hash          BLOB NOT NULL,
    signature     BLOB NOT NULL,
    PRIMARY KEY (series, length)
) WITHOUT ROWID;

-- State of this copy alone.

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

-- What a hub keeps beside the log, such as its tokens.
CREATE TABLE registry (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;

-- The device that a hub says an origin belongs to, with that hub's proof.
CREATE TABLE origins (
    hub    BLOB NOT NULL,
    origin BLOB NOT NULL,
    device TEXT NOT NULL, -- empty for the hub itself, which writes for many
    proof  BLOB NOT NULL,
    PRIMARY KEY (hub, origin)
) WITHOUT ROWID;

-- How much of a series a hub had when it last said.
CREATE TABLE remote_lengths (
    hub    BLOB NOT NULL,
    series INTEGER NOT NULL,
    length INTEGER NOT NULL,
    PRIMARY KEY (hub, series)
) WITHOUT ROWID;

CREATE TABLE cursors (
    path     TEXT PRIMARY KEY,
    stamp    INTEGER NOT NULL,
    settings INTEGER NOT NULL,
    position BLOB NOT NULL,
    damaged  INTEGER NOT NULL,
    unknown  INTEGER NOT NULL,
    problem  TEXT
);
-- Lets an import that finds nothing new pass over the positions.
CREATE INDEX cursor_stamps ON cursors (path, stamp, settings, problem);

-- Derived from the log.

CREATE TABLE items (
    row         INTEGER PRIMARY KEY, -- arrival of the item's first record
    id          BLOB NOT NULL,
    record      INTEGER NOT NULL,    -- arrival of its current record
    state       INTEGER NOT NULL,
    traits      INTEGER NOT NULL,
    scope       INTEGER NOT NULL,
    time        INTEGER NOT NULL,
    thread      INTEGER NOT NULL,    -- 0 for none
    turn        INTEGER NOT NULL,
    parent      INTEGER,
    fingerprint INTEGER NOT NULL
);
CREATE INDEX items_by_id ON items (substr(id, 1, 4));
CREATE INDEX items_by_thread ON items (thread);

-- Every record of an item after its first.
CREATE TABLE revisions (item INTEGER NOT NULL, arrival INTEGER NOT NULL, PRIMARY KEY (item, arrival)) WITHOUT ROWID;

-- Records that are no item's content: markers, repeats, and those that this release cannot read. A purge erases them too.
CREATE TABLE unapplied (item BLOB NOT NULL, arrival INTEGER NOT NULL, PRIMARY KEY (item, arrival)) WITHOUT ROWID;

-- Items that a record changed after they first arrived: what an index must read again.
CREATE TABLE touched (arrival INTEGER NOT NULL, item INTEGER NOT NULL, PRIMARY KEY (arrival, item)) WITHOUT ROWID;

CREATE TABLE markers (id BLOB PRIMARY KEY, kind INTEGER NOT NULL, clock INTEGER NOT NULL) WITHOUT ROWID;

-- Rows of `scopes` and `threads` are made at first mention, since records of two origins may arrive in any order.
CREATE TABLE scopes (row INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, item INTEGER);

-- A session or a document: what groups items.
CREATE TABLE threads (row INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, updated INTEGER NOT NULL);

CREATE TABLE sessions (
    item   INTEGER PRIMARY KEY,
    thread INTEGER NOT NULL UNIQUE,
    scope  INTEGER NOT NULL, -- as in `items`, where each session lies on a page of its own
    native TEXT NOT NULL,
    parent INTEGER -- the thread that started this subagent
);
CREATE INDEX sessions_by_native ON sessions (native);
CREATE INDEX sessions_by_parent ON sessions (parent) WHERE parent IS NOT NULL;

CREATE TABLE source_files (item INTEGER PRIMARY KEY, thread INTEGER NOT NULL);
CREATE INDEX source_files_by_thread ON source_files (thread);

CREATE TABLE file_mentions (
    item    INTEGER NOT NULL,
    path    TEXT NOT NULL,
    name    TEXT NOT NULL, -- the path's last component
    changed INTEGER NOT NULL,
    PRIMARY KEY (item, path)
) WITHOUT ROWID;
CREATE INDEX file_mentions_by_name ON file_mentions (name);

CREATE TABLE labels (key TEXT NOT NULL, item INTEGER NOT NULL, PRIMARY KEY (key, item)) WITHOUT ROWID;
CREATE INDEX labels_by_item ON labels (item);
