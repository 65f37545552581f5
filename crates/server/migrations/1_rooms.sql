-- Both SQLite and PostgreSQL read this. Times are milliseconds of service time.

CREATE TABLE service_clock (reached BIGINT NOT NULL);
INSERT INTO service_clock VALUES (0);

CREATE TABLE nodes (id BIGINT PRIMARY KEY, seen_at BIGINT NOT NULL);

CREATE TABLE rooms (code TEXT PRIMARY KEY, active_at BIGINT NOT NULL, deadline BIGINT);
CREATE INDEX rooms_by_activity ON rooms (active_at);
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, version)
);

-- The queue. `room` is set when another player takes the ticket.
CREATE TABLE tickets (
    id BIGINT PRIMARY KEY,
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    seeker TEXT NOT NULL,
    queued_at BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    room TEXT
);
