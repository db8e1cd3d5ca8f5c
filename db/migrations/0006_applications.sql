-- History keeps each ending's reason, and marks an undo, which happens now whatever dates it puts back.
-- A job's change of pipeline moves nobody, so it leaves no event.

CREATE OR REPLACE FUNCTION record_history() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
    who uuid := nullif(current_setting('talentflow.user_id', true), '');
    undoing boolean := coalesce(current_setting('talentflow.undoing', true), '') = 'on';
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO stage_event (application_id, stage_id, status, reason_id, occurred_at, actor_kind, user_id)
        SELECT id, stage_id, status, rejection_reason_id,
               CASE WHEN status IN ('active', 'hired') THEN stage_since ELSE ended_at END, actor_kind(), who
        FROM written;
    ELSE
        INSERT INTO stage_event (application_id, stage_id, status, reason_id, is_undo, occurred_at, actor_kind, user_id)
        SELECT written.id, written.stage_id, written.status, written.rejection_reason_id, undoing,
               CASE
                   WHEN undoing THEN clock_timestamp()
                   WHEN written.status <> former.status AND written.status IN ('rejected', 'withdrawn')
                       THEN written.ended_at
                   WHEN (written.stage_id, written.stage_since) IS DISTINCT FROM (former.stage_id, former.stage_since)
                       THEN written.stage_since
                   WHEN NOT dates_are_given() THEN now()
               END,
               actor_kind(), who
        FROM written JOIN former USING (id)
            JOIN stage entered ON entered.id = written.stage_id
            JOIN stage vacated ON vacated.id = former.stage_id
        WHERE written.status <> former.status OR (
            entered.id <> vacated.id AND (
                entered.pipeline_id = vacated.pipeline_id OR written.stage_since IS DISTINCT FROM former.stage_since
            )
        );
    END IF;
    RETURN NULL;
END $$;

REVOKE DELETE ON pipeline FROM talentflow_app;


-- Phones are kept as they were written, and found by their digits.

CREATE FUNCTION phone_digits(phones text[]) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(SELECT regexp_replace(regexp_replace(phone, '\D', '', 'g'), '^00', '') FROM unnest(phones) AS phone);
CREATE INDEX candidate_phone_digits ON candidate USING gin (phone_digits(phones));
