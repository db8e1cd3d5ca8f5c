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
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON task
    FOR EACH ROW EXECUTE FUNCTION announce('owner_id', 'worklist');
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON delegation
    FOR EACH ROW EXECUTE FUNCTION announce('delegate_id', 'worklist');

CREATE FUNCTION announce_proposal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('live', party || ' ' || feed)
    FROM (
        SELECT unnest(ARRAY[NEW.requester_id, NEW.decider_id, OLD.decider_id, NEW.applied_by_id])
        UNION SELECT approver_id FROM proposal_approval WHERE proposal_id = NEW.id
        UNION SELECT delegate_id FROM delegation
        WHERE user_id IN (NEW.decider_id, OLD.decider_id) AND stopped_at IS NULL AND ends_at > now()
    ) AS parties (party), unnest(ARRAY['proposals', 'worklist']) AS feed
    WHERE party IS NOT NULL;
    RETURN NULL;
END $$;
CREATE TRIGGER announce_suggested AFTER INSERT ON proposal
    FOR EACH ROW WHEN (NEW.decider_id IS NOT NULL) EXECUTE FUNCTION announce_proposal();
CREATE TRIGGER announce AFTER UPDATE ON proposal FOR EACH ROW EXECUTE FUNCTION announce_proposal();


-- Tasks change only for a named actor, and are closed and not deleted.

REVOKE DELETE ON task FROM talentflow_app;
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON task EXECUTE FUNCTION require_actor();
