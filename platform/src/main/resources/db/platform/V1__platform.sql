-- The tables that every service has. Services number their own migrations from V2.

-- Insert-only: the relay reads it from the WAL, and from the table only to replay.
CREATE TABLE outbox (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    transaction_id bigint      NOT NULL DEFAULT pg_current_xact_id()::text::bigint,
    created_at     timestamptz NOT NULL DEFAULT now(),
    events         text        NOT NULL -- a line for each event: id, type, key, JSON and any trace, between tabs
);
-- A batch's events are much alike, and every slot of the cluster decodes all of its WAL, so lz4 pays
-- for itself. Where PostgreSQL was built without it, the other method would cost more than it saves.
CREATE PROCEDURE compress_if_cheap(relation regclass, attribute name) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ALTER %I SET COMPRESSION lz4', relation, attribute);
EXCEPTION WHEN feature_not_supported THEN
  EXECUTE format('ALTER TABLE %s ALTER %I SET STORAGE EXTERNAL', relation, attribute);
END $$;

CALL compress_if_cheap('outbox', 'events');

CREATE TABLE relay_heartbeats (
    beat       bigint PRIMARY KEY,
    horizon    bigint      NOT NULL, -- every transaction below this had ended when the heartbeat was written
    written_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE relay_state (
    only_row        boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    written_beat    bigint NOT NULL DEFAULT 0,
    relayed_beat    bigint NOT NULL DEFAULT 0,
    relayed_beat_at timestamptz,                  -- when relayed_beat was written
    horizon         bigint NOT NULL DEFAULT 0,    -- of relayed_beat
    relayed_lsn     pg_lsn NOT NULL DEFAULT '0/0' -- the relay has not moved its slot past this
);
INSERT INTO relay_state DEFAULT VALUES;

CREATE PUBLICATION holdfast FOR TABLE outbox, relay_heartbeats WITH (publish = 'insert');

CREATE TABLE idempotency_keys (
    digest      uuid PRIMARY KEY, -- of the customer, the path and the key
    fingerprint bigint  NOT NULL, -- of the request's meaning
    refused     boolean NOT NULL,
    outcome     json    NOT NULL  -- the problem if refused, else the result
);

-- Never behind the offsets committed in Kafka, unless this database has gone back in time.
CREATE TABLE consumer_offsets (
    topic       text,
    partition   integer,
    next_offset bigint NOT NULL,
    PRIMARY KEY (topic, partition)
);

CREATE TABLE dead_letters (
    id        uuid PRIMARY KEY,
    topic     text        NOT NULL,
    partition integer     NOT NULL,
    "offset"  bigint      NOT NULL,
    timestamp bigint      NOT NULL, -- tells records apart if a topic was made anew
    type      bytea       NOT NULL,
    key       bytea       NOT NULL,
    value     bytea       NOT NULL,
    cause     text        NOT NULL,
    parked_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (topic, partition, "offset", timestamp)
);

-- A total is the sum of its name's rows. See Tallies.
CREATE TABLE tallies (
    writer integer, -- the process id of a connection, or 0
    name   text COLLATE "C",
    amount numeric NOT NULL,
    PRIMARY KEY (writer, name)
) WITH (fillfactor = 25); -- room for updates that touch no index
