-- Jobs that were imported as drafts have never been published. This is the one time that a version changes.
ALTER TABLE job_version DISABLE TRIGGER append_only, DISABLE TRIGGER require_actor;
UPDATE job_version SET is_draft = true WHERE job_id IN (SELECT id FROM job WHERE status = 'draft');
SET CONSTRAINTS ALL IMMEDIATE;
ALTER TABLE job_version ENABLE TRIGGER append_only, ENABLE TRIGGER require_actor;

ALTER TABLE job_version ADD CONSTRAINT job_version_requirements_weighed CHECK (
    jsonb_typeof(requirements) = 'array'
    AND NOT jsonb_path_exists(requirements, '$[*] ? (!exists(@.weight ? (@ >= 1 && @ <= 5)))')
);

CREATE FUNCTION require_publication() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM job_version WHERE id = NEW.version_id AND is_draft) THEN
        RAISE check_violation USING MESSAGE = 'job: only a published version can be open';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER open_only_if_published BEFORE INSERT OR UPDATE OF status, version_id ON job
    FOR EACH ROW WHEN (NEW.status = 'open') EXECUTE FUNCTION require_publication();

CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON approval_chain EXECUTE FUNCTION require_actor();
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON approver EXECUTE FUNCTION require_actor();
-- A chain's approvers are replaced as a whole, and the audit log keeps each list.
REVOKE DELETE ON approval_chain FROM talentflow_app;
