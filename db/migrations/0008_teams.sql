-- Until now only imports filled seats, so the first holder of each came from the old system.

SELECT set_config('talentflow.actor_kind', 'system', true);
UPDATE job_assignment SET inherited = true WHERE id IN (SELECT min(id) FROM job_assignment GROUP BY job_id, seat);
SELECT set_config('talentflow.actor_kind', '', true);


-- An assignment can only end, and only once.

CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON application_assignment
    EXECUTE FUNCTION require_actor();
REVOKE UPDATE, DELETE ON job_assignment, application_assignment FROM talentflow_app;
GRANT UPDATE (ended_at) ON job_assignment, application_assignment TO talentflow_app;

CREATE TRIGGER ended_for_good BEFORE UPDATE ON job_assignment
    FOR EACH ROW WHEN (OLD.ended_at IS NOT NULL) EXECUTE FUNCTION refuse('an assignment that has ended cannot change');
CREATE TRIGGER ended_for_good BEFORE UPDATE ON application_assignment
    FOR EACH ROW WHEN (OLD.ended_at IS NOT NULL) EXECUTE FUNCTION refuse('an assignment that has ended cannot change');


-- A job's primary recruiter can be replaced, but not removed. The check waits for the commit, and so for the successor.

CREATE FUNCTION require_a_recruiter() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM job_assignment WHERE job_id = OLD.job_id AND seat = 'recruiter' AND ended_at IS NULL) THEN
        RAISE check_violation USING MESSAGE = 'job_assignment: a job keeps a primary recruiter';
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER keeps_a_recruiter AFTER UPDATE OR DELETE ON job_assignment DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW WHEN (OLD.seat = 'recruiter') EXECUTE FUNCTION require_a_recruiter();


-- A spreadsheet knows an interview by its start, so one that moves remembers where it was.

CREATE FUNCTION remember_the_start() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.former_starts := array_remove(OLD.former_starts || OLD.starts_at, NEW.starts_at);
    RETURN NEW;
END $$;
CREATE TRIGGER remember_the_start BEFORE UPDATE OF starts_at ON interview
    FOR EACH ROW WHEN (NEW.starts_at <> OLD.starts_at) EXECUTE FUNCTION remember_the_start();
