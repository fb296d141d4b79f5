-- An order is always read, decided and written whole, under its row's lock. So it is one JSON value,
-- with its lines, payments and refunds inside, and a batch is one statement. The other columns repeat
-- what the lists and the sweeper search by.
CREATE TABLE orders (
    id              uuid PRIMARY KEY,
    due_at          timestamptz, -- when it times out, expires, or repeats an unanswered event
    unsettled_since timestamptz, -- null while it is settled
    bytes           integer          NOT NULL, -- of state, so that a batch can be sized before it is read
    refund_due      boolean          NOT NULL,
    status          text COLLATE "C" NOT NULL,
    customer_id     text COLLATE "C" NOT NULL,
    reference       text COLLATE "C",
    state           json             NOT NULL
) WITH (
    -- Each change leaves a dead entry in the status and due_at indexes, which reads must step over.
    autovacuum_vacuum_scale_factor = 0.05,
    autovacuum_analyze_scale_factor = 0.05
);

CREATE INDEX orders_due ON orders (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX orders_unsettled ON orders (unsettled_since) WHERE unsettled_since IS NOT NULL;
CREATE INDEX orders_by_status ON orders (status, id);
CREATE INDEX orders_by_customer ON orders (customer_id, id);
CREATE INDEX orders_by_reference ON orders (reference, id) WHERE reference IS NOT NULL;
CREATE INDEX orders_with_refund_due ON orders (id) WHERE refund_due;

-- The orders of one batch as they were placed, kept for half a second. See Arrivals.
CREATE TABLE arrivals (
    batch        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    arrived_at   timestamptz NOT NULL,
    characters   integer     NOT NULL, -- of states, whose stored size is far smaller
    first_id     uuid        NOT NULL,
    last_id      uuid        NOT NULL,
    ids          uuid[]      NOT NULL,
    customer_ids text[]      NOT NULL,
    "references" text[]      NOT NULL,
    states       text[]      NOT NULL
);
CALL compress_if_cheap('arrivals', 'ids');
CALL compress_if_cheap('arrivals', 'customer_ids');
CALL compress_if_cheap('arrivals', 'references');
CALL compress_if_cheap('arrivals', 'states');
CREATE INDEX arrivals_by_last_id ON arrivals (last_id);

-- The arrivals that have no row in orders yet. OFFSET 0 keeps that a lookup for each of them.
CREATE VIEW arrived_orders AS
SELECT batch, first_id, last_id, arrived.*, 'PENDING' AS status, false AS refund_due
FROM arrivals, unnest(ids, customer_ids, "references", states) AS arrived (id, customer_id, reference, state)
WHERE NOT EXISTS (SELECT FROM orders WHERE orders.id = arrived.id OFFSET 0);
