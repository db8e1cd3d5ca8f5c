-- Live updates. NOTIFY waits for the commit, and sends each payload of a transaction once.

CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    whose text := TG_ARGV[0];  -- the column that names the user
    feed text := TG_ARGV[1];
BEGIN
    PERFORM pg_notify('live', user_id || ' ' || feed)
    FROM unnest(ARRAY[to_jsonb(OLD) ->> whose, to_jsonb(NEW) ->> whose]) AS user_id
    WHERE user_id IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER announce AFTER INSERT OR UPDATE ON notification
    FOR EACH ROW EXECUTE FUNCTION announce('user_id', 'notifications');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON operation
    FOR EACH ROW EXECUTE FUNCTION announce('user_id', 'operations');
CREATE TRIGGER announce AFTER UPDATE OF is_active, password ON staff_user
    FOR EACH ROW EXECUTE FUNCTION announce('id', 'access');
CREATE TRIGGER announce AFTER UPDATE OF revoked_at ON api_token
    FOR EACH ROW EXECUTE FUNCTION announce('user_id', 'access');
