-- Every writer locks in this order: redemptions by order id, then each code's template and counter,
-- by code. The lock on a code also covers its customer_claims and issued_coupons.
-- The tables that grow with traffic have no foreign keys: the audit checks what those would.

-- Insert-only. An edit adds a revision, and a coupon points to the one that it was issued under.
CREATE TABLE terms_revisions (
    id    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    terms json NOT NULL
);

CREATE TABLE templates (
    id                     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code                   text COLLATE "C" NOT NULL UNIQUE,
    revision               bigint  NOT NULL REFERENCES terms_revisions,
    total_limit            bigint,
    per_customer_limit     bigint  NOT NULL,
    deleted                boolean NOT NULL, -- the row stays, so that its code stays taken
    -- With these two, the audit tells a limit that was lowered from one that was broken.
    claimed_when_edited    bigint  NOT NULL,
    highest_customer_limit bigint  NOT NULL
);

-- Apart from templates, because saving an entity would write a stale count back.
CREATE TABLE claim_counters (
    code    text COLLATE "C" PRIMARY KEY REFERENCES templates (code),
    claimed bigint NOT NULL DEFAULT 0 CHECK (claimed >= 0)
) WITH (fillfactor = 50);

CREATE TABLE customer_claims (
    claimed     bigint NOT NULL CHECK (claimed >= 0),
    code        text COLLATE "C",
    customer_id text COLLATE "C",
    PRIMARY KEY (code, customer_id)
);

CREATE TABLE issued_coupons (
    id               uuid PRIMARY KEY,
    revision         bigint           NOT NULL,
    expires_at       timestamptz      NOT NULL, -- the revision's, or infinity; here to be indexed
    order_id         uuid,                      -- null while unused
    claimed_by_order boolean          NOT NULL,
    code             text COLLATE "C" NOT NULL,
    customer_id      text COLLATE "C" NOT NULL
);
CREATE INDEX issued_coupons_of_customer ON issued_coupons (customer_id, id);
CREATE INDEX issued_coupons_unused ON issued_coupons (code, customer_id, expires_at, id)
    WHERE order_id IS NULL;

-- One permanent row for each order that named a coupon. It is what makes a repeated event harmless.
CREATE TABLE redemptions (
    order_id     uuid PRIMARY KEY,
    coupon_id    uuid,
    discount     bigint,
    created_at   timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now()),
    status_since timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now()),
    version      integer     NOT NULL,
    status       text        NOT NULL, -- REDEEMED, REJECTED or RELEASED
    reason       text
);
