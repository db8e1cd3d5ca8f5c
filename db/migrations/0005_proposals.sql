-- A proposal is applied once, by a person, and as it was shown. The assistant can only add a draft or replace one.

REVOKE DELETE ON proposal, delegation FROM talentflow_app;

CREATE FUNCTION is_the_person_acting(who uuid) RETURNS boolean LANGUAGE sql STABLE
    RETURN coalesce(actor_kind() = 'user' AND who::text = current_setting('talentflow.user_id', true), false);

CREATE TRIGGER starts_undecided BEFORE INSERT ON proposal FOR EACH ROW
    WHEN (NEW.state <> CASE WHEN NEW.requester_id IS NULL THEN 'awaiting' ELSE 'draft' END)
    EXECUTE FUNCTION refuse('a proposal starts as a draft or a suggestion');

CREATE TRIGGER kept_as_shown BEFORE UPDATE ON proposal FOR EACH ROW
    WHEN (
        (NEW.steps, NEW.call, NEW.ai_run_id) IS DISTINCT FROM (OLD.steps, OLD.call, OLD.ai_run_id)
        OR (OLD.requester_id IS NOT NULL AND NEW.requester_id IS DISTINCT FROM OLD.requester_id)
    )
    EXECUTE FUNCTION refuse('what was proposed, and by whom, cannot be rewritten');

CREATE TRIGGER settled_for_good BEFORE UPDATE ON proposal FOR EACH ROW
    WHEN (
        OLD.state NOT IN ('draft', 'awaiting')
        AND NOT ((OLD.state, NEW.state) = ('done', 'undone') AND to_jsonb(NEW) - 'state' = to_jsonb(OLD) - 'state')
    )
    EXECUTE FUNCTION refuse('a settled proposal cannot change');

CREATE TRIGGER only_a_person_confirms BEFORE UPDATE ON proposal FOR EACH ROW
    WHEN (
        NEW.state <> OLD.state AND NEW.state IN ('awaiting', 'done', 'undone')
        AND NOT is_the_person_acting(CASE NEW.state WHEN 'awaiting' THEN NEW.requester_id ELSE NEW.applied_by_id END)
    )
    EXECUTE FUNCTION refuse('only a person can confirm, send or undo, and in their own name');

CREATE TRIGGER not_their_own_request BEFORE UPDATE ON proposal FOR EACH ROW
    WHEN (OLD.state = 'awaiting' AND NEW.applied_by_id = OLD.requester_id)
    EXECUTE FUNCTION refuse('nobody approves their own request');

CREATE FUNCTION check_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT requester_id FROM proposal WHERE id = NEW.proposal_id) IN (NEW.approver_id, NEW.decided_by_id) THEN
        RAISE check_violation USING MESSAGE = 'proposal_approval: nobody approves their own request';
    END IF;
    IF NEW.verdict IS NOT NULL AND NOT is_the_person_acting(NEW.decided_by_id) THEN
        RAISE check_violation USING MESSAGE = 'proposal_approval: only a person can decide, and in their own name';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER check_approval BEFORE INSERT OR UPDATE ON proposal_approval
    FOR EACH ROW EXECUTE FUNCTION check_approval();
CREATE TRIGGER decided_for_good BEFORE UPDATE ON proposal_approval
    FOR EACH ROW WHEN (OLD.verdict IS NOT NULL) EXECUTE FUNCTION refuse('a verdict cannot change');

CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON proposal_approval EXECUTE FUNCTION require_actor();
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON delegation EXECUTE FUNCTION require_actor();
