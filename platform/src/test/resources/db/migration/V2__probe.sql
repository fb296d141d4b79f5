CREATE TABLE notes (id uuid PRIMARY KEY, text text NOT NULL);
CREATE TABLE heard (order_id uuid, version integer CHECK (version > 0), PRIMARY KEY (order_id, version));

-- While an outage is on, writing to "heard" fails as it would on a full disk. A sequence counts the
-- tries, because it is not rolled back with them.
CREATE TABLE outage AS SELECT false AS ongoing;
CREATE SEQUENCE failed_tries;

CREATE FUNCTION fail_during_outage() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT ongoing FROM outage) THEN
        PERFORM nextval('failed_tries');
        RAISE disk_full;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER fail_during_outage BEFORE INSERT ON heard EXECUTE FUNCTION fail_during_outage();
