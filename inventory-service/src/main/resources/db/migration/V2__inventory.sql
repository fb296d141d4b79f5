-- Every writer locks in one order: products, reservations, stock, and the rows of each by their key.
-- A product's ledger and purchases are written only under the lock on its stock.
-- The tables that orders write have no foreign keys, which would cost a lookup and a lock per row.
-- The audit checks what those would.

CREATE TABLE products (
    sku              text COLLATE "C" PRIMARY KEY,
    name             text    NOT NULL,
    brand            text,
    price            bigint  NOT NULL CHECK (price >= 0),
    currency         text    NOT NULL,
    active           boolean NOT NULL,
    max_per_customer integer CHECK (max_per_customer > 0),
    sale_starts_at   timestamptz,
    sale_ends_at     timestamptz CHECK (sale_ends_at > sale_starts_at),
    -- No search holds a line break, so none matches across two fields.
    search_text      text COLLATE "C" GENERATED ALWAYS AS (
        lower((sku || chr(10) || name || chr(10) || coalesce(brand, '')) COLLATE "default")) STORED
);

-- These let an import see that 42 is what a spreadsheet has left of 0042, or 1.1 of 1.10.
CREATE FUNCTION is_fragile_number(sku text) RETURNS boolean IMMUTABLE
    RETURN sku ~ '^[0-9.,+]+$' AND sku !~ '^[1-9][0-9]{0,14}$';
CREATE FUNCTION significant_digits(sku text) RETURNS text IMMUTABLE
    RETURN rtrim(left(ltrim(translate(sku, '.,+', ''), '0'), 15), '0');
CREATE INDEX fragile_numbers ON products (significant_digits(sku)) WHERE is_fragile_number(sku);

CREATE INDEX active_products ON products (sku) WHERE active;

-- The three characters at each position of a text. pg_trgm loads in half the time, but it drops
-- punctuation and cannot look up one or two characters, which is a whole word in Korean.
-- The cost keeps the planner from calling it for each row in place of using the index.
CREATE FUNCTION trigrams(haystack text) RETURNS tsvector IMMUTABLE STRICT COST 10000
    RETURN array_to_tsvector(ARRAY(SELECT substr(haystack, generate_series(1, length(haystack)), 3)));

-- Trigrams that every text with the needle in it has: enough to cover it, or one that starts with it.
CREATE FUNCTION trigram_query(needle text) RETURNS tsquery IMMUTABLE STRICT
    RETURN (SELECT string_agg(format(CASE WHEN length(needle) < 3 THEN $$'%s':*$$ ELSE $$'%s'$$ END,
                                     regexp_replace(trigram, $$['\\]$$, $$\\\&$$, 'g')), ' & ')::tsquery
            FROM generate_series(1, length(needle), 3) AS start,
                 substr(needle, greatest(1, least(start, length(needle) - 2)), 3) AS trigram);

CREATE INDEX product_trigrams ON products USING gin (trigrams(search_text));

-- Apart from products, so that saving a product can never write a stale counter back.
CREATE TABLE stock (
    sku        text COLLATE "C" PRIMARY KEY,
    on_hand    bigint NOT NULL DEFAULT 0 CHECK (on_hand >= 0),
    reserved   bigint NOT NULL DEFAULT 0 CHECK (reserved >= 0), -- above on_hand after a low count
    counted_at timestamptz
) WITH (fillfactor = 70); -- room for updates that touch no index

-- Every product has a stock row from the start, whoever inserts it, so there is always one to lock.
CREATE FUNCTION open_stock() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO stock (sku) SELECT sku FROM created;
    RETURN NULL;
END $$;

CREATE TRIGGER open_stock AFTER INSERT ON products REFERENCING NEW TABLE AS created
    FOR EACH STATEMENT EXECUTE FUNCTION open_stock();

-- Insert-only. A product's deltas sum to its stock, and its ids rise in the order of their commits.
CREATE TABLE ledger (
    id             bigint GENERATED ALWAYS AS IDENTITY,
    on_hand_delta  bigint      NOT NULL,
    reserved_delta bigint      NOT NULL,
    at             timestamptz NOT NULL, -- when it happened, which may be before it was known here
    order_id       uuid,
    sku            text COLLATE "C" NOT NULL,
    kind           text        NOT NULL,
    reason         text,
    PRIMARY KEY (sku, id)
);

-- What moved units on or off the shelf, which a late count applies on top. Reserving adds no entry.
CREATE INDEX ledger_shelf_movements ON ledger (sku, at)
    WHERE kind IN ('ADJUSTMENT', 'SHIP', 'WRITE_OFF', 'RESTOCK');

-- One row for each order, refusals included, kept for ever: it is what makes a repeat harmless.
CREATE TABLE reservations (
    order_id    uuid PRIMARY KEY,
    version     integer NOT NULL,
    status      text    NOT NULL,
    reason      text,
    customer_id text    NOT NULL,
    lines       json    NOT NULL,
    history     json    NOT NULL
);

-- The units that count against max_per_customer. Kept for every product, since a limit may come later.
CREATE TABLE purchases (
    units       bigint NOT NULL,
    sku         text COLLATE "C",
    customer_id text COLLATE "C",
    PRIMARY KEY (sku, customer_id)
);
