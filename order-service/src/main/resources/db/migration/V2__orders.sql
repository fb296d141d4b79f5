-- An order is always read, decided and written whole, under its row's lock. So it is one JSON value,
-- with its lines, payments and refunds inside, and a batch is one statement. The other columns repeat
-- what the lists and the sweeper search by.
CREATE TABLE orders (
    id          uuid PRIMARY KEY,
    due_at      timestamptz, -- when it times out, expires, or repeats an unanswered event
    settled     boolean          NOT NULL,
    refund_due  boolean          NOT NULL,
    status      text COLLATE "C" NOT NULL,
    customer_id text COLLATE "C" NOT NULL,
    reference   text COLLATE "C",
    state       json             NOT NULL
) WITH (
    -- Each change leaves a dead entry in the status and due_at indexes, which reads must step over.
    autovacuum_vacuum_scale_factor = 0.05,
    autovacuum_analyze_scale_factor = 0.05
);

CREATE INDEX orders_due ON orders (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX orders_by_status ON orders (status, id);
CREATE INDEX orders_by_customer ON orders (customer_id, id);
CREATE INDEX orders_by_reference ON orders (reference, id) WHERE reference IS NOT NULL;
CREATE INDEX orders_with_refund_due ON orders (id) WHERE refund_due;
