-- Instants are milliseconds since 1970, UTC. Lists and small records are JSON.

CREATE TABLE statuses (
    id TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    base TEXT NOT NULL,
    description TEXT NOT NULL,
    color TEXT,
    "order" INTEGER NOT NULL,
    enabled INTEGER NOT NULL
) WITHOUT ROWID;

INSERT INTO statuses VALUES
    ('todo', 'To do', 'todo', 'Not started', NULL, 0, 1),
    ('in_progress', 'In progress', 'in_progress', 'Being worked on', NULL, 1, 1),
    ('waiting_user', 'Waiting for you', 'waiting_user', 'Needs an answer or a decision', NULL, 2, 1),
    ('blocked', 'Blocked', 'blocked', 'Cannot go on until something changes', NULL, 3, 1),
    ('done', 'Done', 'done', 'Finished', NULL, 4, 1),
    ('cancelled', 'Cancelled', 'cancelled', 'Will not be done', NULL, 5, 1);

CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,

    -- Derived from the other columns at every write, for the indexes.
    shelf TEXT NOT NULL,
    ready INTEGER NOT NULL,
    holder TEXT,
    claim_order INTEGER,
    expired INTEGER NOT NULL,
    up_for_taking INTEGER NOT NULL,
    ring_at INTEGER,
    reminded_session TEXT,

    title TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    status_updated_at INTEGER NOT NULL,
    type TEXT NOT NULL,
    priority TEXT NOT NULL,
    tags TEXT,
    project TEXT COLLATE NOCASE,
    assignee TEXT COLLATE NOCASE,
    personal INTEGER NOT NULL,
    deps TEXT,
    open_deps TEXT,
    status_id TEXT NOT NULL,
    base_status TEXT NOT NULL,
    position REAL NOT NULL,
    reason TEXT,
    summary TEXT,
    progress INTEGER,
    source TEXT NOT NULL,
    reporting_status TEXT,
    claim TEXT,
    reminder TEXT,
    question TEXT,
    version INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    created_by TEXT,
    archived_by TEXT,
    external_id TEXT,
    claimed_at INTEGER,
    completed_at INTEGER,
    archived_at INTEGER,
    deleted_at INTEGER,
    session TEXT,
    prior_assignee TEXT,
    abandons INTEGER NOT NULL,
    renewed_at INTEGER,
    lease_check_at INTEGER,
    stay_from INTEGER,
    announced INTEGER NOT NULL,
    -- Last, so that reading the other columns never touches a long text's overflow pages.
    description TEXT NOT NULL
);

-- Counts and sorts the tasks that a search or a filter has found, without reading their rows.
CREATE INDEX tasks_by_id ON tasks (id, shelf, status_id, personal, position, updated_at);
CREATE INDEX tasks_by_creation ON tasks (shelf);
CREATE INDEX tasks_by_column ON tasks (shelf, status_id, position);
CREATE INDEX tasks_by_update ON tasks (shelf, updated_at);
CREATE INDEX tasks_by_holder ON tasks (holder, claim_order) WHERE holder IS NOT NULL;
CREATE INDEX tasks_expired ON tasks (holder) WHERE expired;
CREATE INDEX tasks_up_for_taking ON tasks (id) WHERE up_for_taking;
CREATE INDEX tasks_by_ring ON tasks (ring_at) WHERE ring_at IS NOT NULL;
CREATE INDEX tasks_by_reminded_session ON tasks (reminded_session) WHERE reminded_session IS NOT NULL;
CREATE INDEX tasks_by_lease ON tasks (lease_check_at) WHERE lease_check_at IS NOT NULL;
CREATE INDEX tasks_by_stay ON tasks (stay_from) WHERE stay_from IS NOT NULL AND shelf = 'board';
CREATE INDEX tasks_by_deletion ON tasks (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX tasks_by_external_id ON tasks (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX tasks_by_own_session ON tasks (session) WHERE session IS NOT NULL AND shelf = 'board';

CREATE TABLE dependents (
    dep_id INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    PRIMARY KEY (dep_id, task_id)
) WITHOUT ROWID;

-- Tasks that no filter can tell apart form a group. Totals and claim-next read groups, which are few,
-- in place of tasks. A task is in one group with the tag '' and in one more for each of its tags.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    shelf TEXT NOT NULL,
    tag TEXT NOT NULL COLLATE NOCASE,
    ready INTEGER NOT NULL,
    priority TEXT NOT NULL,
    status_id TEXT NOT NULL,
    project TEXT NOT NULL COLLATE NOCASE,
    assignee TEXT NOT NULL COLLATE NOCASE,
    type TEXT NOT NULL,
    personal INTEGER NOT NULL,
    size INTEGER NOT NULL,
    UNIQUE (shelf, tag, ready, priority, status_id, project, assignee, type, personal)
);

CREATE TABLE members (
    group_id INTEGER NOT NULL,
    position REAL NOT NULL,
    task_id INTEGER NOT NULL,
    PRIMARY KEY (group_id, position, task_id)
) WITHOUT ROWID;

CREATE TABLE comments (
    task_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    author TEXT,
    author_name TEXT,
    text TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (task_id, id)
);

-- The name by which an imported task is recognised in the next import.
CREATE TABLE origins (
    uid TEXT NOT NULL UNIQUE,
    task_id INTEGER PRIMARY KEY
);

CREATE VIRTUAL TABLE search USING fts5 (text, tokenize = 'trigram case_sensitive 1', columnsize = 0);
INSERT INTO search (search, rank) VALUES ('automerge', 8), ('crisismerge', 32);
CREATE VIRTUAL TABLE search_terms USING fts5vocab (search, 'instance');

-- The latest texts, which a search reads through, until there are enough to be worth indexing.
CREATE TABLE unindexed (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE events (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    task_id INTEGER,
    actor TEXT,
    actor_name TEXT,
    data TEXT NOT NULL
);

CREATE INDEX events_by_task ON events (task_id);

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    task_id INTEGER,
    session TEXT,
    cause TEXT,
    rounds INTEGER NOT NULL,
    wake INTEGER NOT NULL,
    via TEXT,
    due_at INTEGER,
    forward_at INTEGER,
    outcome TEXT,
    dismissed INTEGER NOT NULL,
    UNIQUE (recipient, subject)
);

CREATE INDEX notices_by_task ON notices (task_id) WHERE task_id IS NOT NULL;
CREATE INDEX notices_by_forwarding ON notices (forward_at) WHERE forward_at IS NOT NULL;

CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    last_seen_at INTEGER NOT NULL,
    ended_at INTEGER,
    state TEXT NOT NULL
);

CREATE INDEX sessions_by_end ON sessions (ended_at, last_seen_at);

-- The first reply to each write that came with an idempotency key.
CREATE TABLE retries (
    caller TEXT NOT NULL,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    at INTEGER NOT NULL,
    reply TEXT NOT NULL,
    UNIQUE (caller, key)
);

CREATE INDEX retries_by_time ON retries (at);

-- Single values that must outlive a restart, such as the zone that calendar repeats were worked out in.
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

INSERT INTO facts VALUES ('board_id', lower(hex(randomblob(4))));
