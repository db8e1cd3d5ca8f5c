INSERT INTO ai_policy (
    id, mode, external_allowed, external_tasks, default_entitlement, user_budget, company_budget, queue_capacity,
    queue_deadline_minutes
) VALUES (1, 'local_only', false, '{}', 'local', 25, 500, 50, 30);

REVOKE DELETE ON ai_policy, ai_access, ai_spend, model_connection FROM talentflow_app;

-- The gates and versions change only for a named actor, who is not the assistant.
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON ai_policy EXECUTE FUNCTION require_actor();
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON ai_access EXECUTE FUNCTION require_actor();
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON model_connection EXECUTE FUNCTION require_actor();
CREATE TRIGGER keeps_its_provider BEFORE UPDATE ON model_connection
    FOR EACH ROW WHEN (NEW.provider <> OLD.provider) EXECUTE FUNCTION refuse('a connection keeps its provider');

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'prompt_version', 'prompt_activation', 'settings_version', 'settings_activation', 'eval_run'
    ] LOOP
        EXECUTE format('REVOKE UPDATE, DELETE ON %I FROM talentflow_app', name);
        EXECUTE format('CREATE TRIGGER require_actor BEFORE INSERT ON %I EXECUTE FUNCTION require_actor()', name);
        EXECUTE format(
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse(%L)',
            name, 'this table is append-only'
        );
    END LOOP;
END $$;


-- A changed version needs a passing eval run. The service also knows which models must have had one, since
-- TALENTFLOW_MODEL and the list of local hosts are not in the database.

CREATE FUNCTION passing_evals() RETURNS TABLE (task text, prompt_digest text, settings_digest text)
LANGUAGE sql STABLE AS $$
SELECT task, prompt_digest, settings_digest FROM (
    SELECT DISTINCT ON (task, prompt_digest, settings_digest) task, prompt_digest, settings_digest, passed
    FROM eval_run
    WHERE complete AND prompt_digest <> '' AND settings_digest <> ''
    ORDER BY task, prompt_digest, settings_digest, at DESC, id DESC
) AS latest
WHERE passed
$$;

CREATE FUNCTION require_eval_of_prompt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM prompt_version AS version
    WHERE id = NEW.version_id AND (
        shipped
        OR EXISTS (SELECT FROM prompt_activation WHERE version_id = version.id)
        OR (task, encode(sha256(convert_to(text, 'UTF8')), 'hex')) IN (SELECT task, prompt_digest FROM passing_evals())
    );
    IF NOT FOUND THEN
        RAISE check_violation USING MESSAGE = 'prompt_activation: a changed prompt needs a passing eval run';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER needs_an_eval BEFORE INSERT ON prompt_activation FOR EACH ROW EXECUTE FUNCTION require_eval_of_prompt();

CREATE FUNCTION require_eval_of_settings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM settings_version AS version
    WHERE id = NEW.version_id AND (
        number = 1
        OR EXISTS (SELECT FROM settings_activation WHERE version_id = version.id)
        OR digest IN (SELECT settings_digest FROM passing_evals())
    );
    IF NOT FOUND THEN
        RAISE check_violation USING MESSAGE = 'settings_activation: changed settings need a passing eval run';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER needs_an_eval BEFORE INSERT ON settings_activation
    FOR EACH ROW EXECUTE FUNCTION require_eval_of_settings();
