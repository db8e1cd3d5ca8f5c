-- A verdict is a person's, and stays as it was given. Its comment is left to the erasure routine.

REVOKE UPDATE, DELETE ON ai_verdict FROM talentflow_app;
CREATE TRIGGER require_actor BEFORE INSERT ON ai_verdict EXECUTE FUNCTION require_actor();
CREATE TRIGGER append_only BEFORE UPDATE OF id, run_id, reviewer_id, finding, created_at OR DELETE OR TRUNCATE
    ON ai_verdict EXECUTE FUNCTION refuse('this table is append-only');

REVOKE DELETE ON piece FROM talentflow_app;
