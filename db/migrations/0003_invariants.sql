-- What cannot change. Privileges stop the running product; triggers stop a careless owner too.

CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = format('%s: %s', TG_TABLE_NAME, TG_ARGV[0]);
END $$;

REVOKE UPDATE, DELETE ON audit_event, audit_seal, import_batch, intake, job_version, stage_event, turn, known_word
    FROM talentflow_app;
REVOKE DELETE ON ai_run, application, candidate, conversation, interview, job, job_assignment, note, staff_user, term
    FROM talentflow_app;
REVOKE INSERT ON stage_event FROM talentflow_app;
REVOKE INSERT, UPDATE ON audit_unsealed FROM talentflow_app;
REVOKE INSERT, UPDATE, DELETE ON django_migrations FROM talentflow_app;
GRANT UPDATE (state) ON intake TO talentflow_app;

-- For each row, because only row triggers reach the partitions.
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit_event
    FOR EACH ROW EXECUTE FUNCTION refuse('this table is append-only');
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON audit_event EXECUTE FUNCTION refuse('this table is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_seal
    EXECUTE FUNCTION refuse('this table is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON job_version
    EXECUTE FUNCTION refuse('this table is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON stage_event
    EXECUTE FUNCTION refuse('this table is append-only');
CREATE TRIGGER kept_as_it_came BEFORE UPDATE OF channel, payload, batch_id, "row", received_at OR DELETE OR TRUNCATE
    ON intake EXECUTE FUNCTION refuse('what arrived is kept as it came');
CREATE TRIGGER closed_for_good BEFORE UPDATE OR DELETE ON ai_run
    FOR EACH ROW WHEN (OLD.outcome <> '') EXECUTE FUNCTION refuse('a closed run cannot change');
CREATE TRIGGER keeps_its_vocabulary BEFORE UPDATE ON term
    FOR EACH ROW WHEN (NEW.kind <> OLD.kind) EXECUTE FUNCTION refuse('a term stays in its vocabulary');


-- The audit log: a partition a month, and a queue for the sealer.

CREATE TABLE audit_event_default PARTITION OF audit_event DEFAULT;
REVOKE ALL ON audit_event_default FROM talentflow_app;

CREATE FUNCTION make_audit_partitions() RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp SET timezone = 'UTC' AS $$
DECLARE
    first_day timestamptz;
    name text;
BEGIN
    FOR ahead IN 0..2 LOOP
        first_day := date_trunc('month', now()) + make_interval(months => ahead);
        name := 'audit_event_' || to_char(first_day, 'YYYY_MM');
        -- A month that has begun in the default partition stays there, since events are never moved.
        CONTINUE WHEN to_regclass(name) IS NOT NULL OR EXISTS (
            SELECT FROM audit_event_default
            WHERE occurred_at >= first_day AND occurred_at < first_day + interval '1 month'
        );
        EXECUTE format(
            'CREATE TABLE %I PARTITION OF audit_event FOR VALUES FROM (%L) TO (%L)',
            name, first_day, first_day + interval '1 month'
        );
        EXECUTE format('REVOKE ALL ON %I FROM talentflow_app', name);
    END LOOP;
END $$;
REVOKE EXECUTE ON FUNCTION make_audit_partitions FROM PUBLIC;
GRANT EXECUTE ON FUNCTION make_audit_partitions TO talentflow_app;
SELECT make_audit_partitions();

CREATE FUNCTION queue_for_sealing() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    INSERT INTO audit_unsealed VALUES (NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER queue_for_sealing AFTER INSERT ON audit_event FOR EACH ROW EXECUTE FUNCTION queue_for_sealing();


-- Hiring records change only for a named actor, who is never the assistant.

CREATE FUNCTION actor_kind() RETURNS text LANGUAGE sql STABLE
    RETURN nullif(current_setting('talentflow.actor_kind', true), '');

CREATE FUNCTION require_actor() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF actor_kind() IS NULL OR actor_kind() = 'ai_agent' THEN
        RAISE insufficient_privilege USING MESSAGE = format('%s: a write needs an actor, and not the assistant', TG_TABLE_NAME);
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'application', 'candidate', 'intake', 'interview', 'job', 'job_assignment', 'job_version', 'note', 'panelist'
    ] LOOP
        EXECUTE format(
            'CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON %I EXECUTE FUNCTION require_actor()', name
        );
    END LOOP;
END $$;


-- Jobs and applications. The statement triggers check a whole import in one pass.

ALTER TABLE job_version ADD CONSTRAINT job_version_of_job UNIQUE (id, job_id);
ALTER TABLE job ADD CONSTRAINT job_has_its_own_version
    FOREIGN KEY (version_id, id) REFERENCES job_version (id, job_id) DEFERRABLE INITIALLY DEFERRED;

CREATE FUNCTION check_applications() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM written JOIN job_version v ON v.id = job_version_id WHERE v.job_id <> written.job_id) THEN
        RAISE check_violation USING MESSAGE = 'application: the version belongs to another job';
    END IF;
    IF EXISTS (
        SELECT FROM written JOIN stage ON stage.id = stage_id JOIN job ON job.id = job_id
        WHERE stage.pipeline_id <> job.pipeline_id
    ) THEN
        RAISE check_violation USING MESSAGE = 'application: the stage belongs to another pipeline';
    END IF;
    IF EXISTS (
        SELECT FROM written JOIN stage ON stage.id = stage_id
        WHERE (status = 'hired' AND NOT is_hired) OR (status = 'active' AND is_hired)
    ) THEN
        RAISE check_violation USING MESSAGE = 'application: the hired status and the hired stage go together';
    END IF;
    -- An imported rejection is history. Any other application starts out active.
    IF TG_OP = 'INSERT' AND EXISTS (
        SELECT FROM written JOIN intake ON intake.id = intake_id WHERE status <> 'active' AND channel <> 'import'
    ) THEN
        RAISE check_violation USING MESSAGE = 'application: only an import can add one that has ended';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER check_added AFTER INSERT ON application
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_applications();
CREATE TRIGGER check_changed AFTER UPDATE ON application
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_applications();

CREATE TRIGGER only_a_person_ends_it BEFORE UPDATE ON application FOR EACH ROW
    WHEN (
        NEW.status <> OLD.status AND NEW.status IN ('rejected', 'withdrawn')
        AND actor_kind() <> 'user' AND (NEW.status, actor_kind()) <> ('withdrawn', 'candidate')
    )
    EXECUTE FUNCTION refuse('only a person can reject or withdraw');

-- A move happens now, unless its statement gives a new date. A writer that records the past turns this setting on,
-- since its dates may be unknown, or the same as the last move's.
CREATE FUNCTION dates_are_given() RETURNS boolean LANGUAGE sql STABLE
    RETURN coalesce(current_setting('talentflow.dates_are_given', true), '') = 'on';

CREATE FUNCTION date_the_move() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.stage_id <> OLD.stage_id AND NEW.stage_since IS NOT DISTINCT FROM OLD.stage_since THEN
        NEW.stage_since := now();
    END IF;
    IF NEW.status <> OLD.status AND NEW.status IN ('rejected', 'withdrawn')
        AND NEW.ended_at IS NOT DISTINCT FROM OLD.ended_at
    THEN
        NEW.ended_at := now();
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER date_the_move BEFORE UPDATE OF stage_id, status ON application FOR EACH ROW
    WHEN (NOT dates_are_given()) EXECUTE FUNCTION date_the_move();

CREATE FUNCTION record_history() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
    who uuid := nullif(current_setting('talentflow.user_id', true), '');
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO stage_event (application_id, stage_id, status, occurred_at, actor_kind, user_id)
        SELECT id, stage_id, status, CASE WHEN status IN ('active', 'hired') THEN stage_since ELSE ended_at END,
               actor_kind(), who
        FROM written;
    ELSE
        INSERT INTO stage_event (application_id, stage_id, status, occurred_at, actor_kind, user_id)
        SELECT id, written.stage_id, written.status,
               CASE
                   WHEN written.status <> former.status AND written.status IN ('rejected', 'withdrawn')
                       THEN written.ended_at
                   WHEN (written.stage_id, written.stage_since) IS DISTINCT FROM (former.stage_id, former.stage_since)
                       THEN written.stage_since
                   WHEN NOT dates_are_given() THEN now()
               END,
               actor_kind(), who
        FROM written JOIN former USING (id)
        WHERE (written.stage_id, written.status) <> (former.stage_id, former.status);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER history_of_added AFTER INSERT ON application
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION record_history();
CREATE TRIGGER history_of_changed AFTER UPDATE ON application
    REFERENCING OLD TABLE AS former NEW TABLE AS written EXECUTE FUNCTION record_history();


-- Arrays of terms cannot have foreign keys. Terms are never deleted, so checking each write is enough.

CREATE FUNCTION check_terms() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    unknown integer;
BEGIN
    EXECUTE format(
        'SELECT unnest(%I) FROM written EXCEPT SELECT id FROM term WHERE kind = %L', TG_ARGV[0] || '_ids', TG_ARGV[0]
    ) INTO unknown;
    IF unknown IS NOT NULL THEN
        RAISE foreign_key_violation USING MESSAGE = format('%s: %s is not a %s', TG_TABLE_NAME, unknown, TG_ARGV[0]);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER skills_of_added AFTER INSERT ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_terms('skill');
CREATE TRIGGER skills_of_changed AFTER UPDATE ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_terms('skill');
CREATE TRIGGER tags_of_added AFTER INSERT ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_terms('tag');
CREATE TRIGGER tags_of_changed AFTER UPDATE ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_terms('tag');
CREATE TRIGGER skills_of_added AFTER INSERT ON job_version
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_terms('skill');


-- The words that misspellings are matched against.

CREATE FUNCTION learn_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format(
        'INSERT INTO known_word SELECT DISTINCT string_to_table(%I, '' '') FROM written ORDER BY 1 ON CONFLICT DO NOTHING',
        TG_ARGV[0]
    );
    RETURN NULL;
END $$;
CREATE TRIGGER words_of_added AFTER INSERT ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION learn_words('name_key');
CREATE TRIGGER words_of_changed AFTER UPDATE ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION learn_words('name_key');
CREATE TRIGGER words_of_added AFTER INSERT ON job_version
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION learn_words('title_key');
CREATE TRIGGER words_of_added AFTER INSERT ON term
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION learn_words('key');
CREATE TRIGGER words_of_changed AFTER UPDATE ON term
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION learn_words('key');


-- What every installation starts with.

INSERT INTO settings (id, company) VALUES (1, 'Your company');
INSERT INTO pipeline (name, is_default) VALUES ('Default', true);
INSERT INTO stage (pipeline_id, name, position, is_hired)
SELECT pipeline.id, stage.name, stage.position, stage.name = 'Hired'
FROM pipeline, unnest(ARRAY['Applied', 'Screening', 'Assessment', 'Interview', 'Offer', 'Hired'])
    WITH ORDINALITY AS stage (name, position);
