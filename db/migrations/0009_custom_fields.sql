-- Custom fields are archived, never deleted, and every stored value fits its field.

REVOKE DELETE ON custom_field, field_choice FROM talentflow_app;
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON custom_field EXECUTE FUNCTION require_actor();
CREATE TRIGGER require_actor BEFORE INSERT OR UPDATE OR DELETE ON field_choice EXECUTE FUNCTION require_actor();

CREATE TRIGGER keeps_its_key BEFORE UPDATE ON custom_field FOR EACH ROW
    WHEN ((NEW.key, NEW.subject) <> (OLD.key, OLD.subject))
    EXECUTE FUNCTION refuse('a field keeps its key and its subject');
CREATE TRIGGER keeps_its_field BEFORE UPDATE ON field_choice FOR EACH ROW
    WHEN (NEW.field_id <> OLD.field_id) EXECUTE FUNCTION refuse('a choice stays with its field');

CREATE FUNCTION check_field_is_empty() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM candidate WHERE custom ? OLD.key) OR EXISTS (SELECT FROM job WHERE custom ? OLD.key) THEN
        RAISE check_violation USING MESSAGE = 'custom_field: a field that holds values keeps its type';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER keeps_its_type BEFORE UPDATE ON custom_field FOR EACH ROW
    WHEN (NEW.type <> OLD.type) EXECUTE FUNCTION check_field_is_empty();

CREATE FUNCTION check_custom_values() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    misfit text;
BEGIN
    IF NOT EXISTS (SELECT FROM written WHERE custom <> '{}') THEN
        RETURN NULL;
    END IF;
    -- So that no type changes while these values are not yet committed.
    PERFORM FROM custom_field WHERE subject = TG_TABLE_NAME ORDER BY id FOR SHARE;
    SELECT given.key INTO misfit
    FROM (SELECT DISTINCT key, value FROM written, jsonb_each(custom)) AS given
    LEFT JOIN (
        SELECT key, type, (SELECT jsonb_agg(id) FROM field_choice WHERE field_id = custom_field.id) AS choices
        FROM custom_field WHERE subject = TG_TABLE_NAME
    ) AS field USING (key)
    WHERE CASE type
        WHEN 'text' THEN jsonb_typeof(value) = 'string'
        WHEN 'number' THEN jsonb_typeof(value) = 'number'
        WHEN 'date' THEN value #>> '{}' ~ '^\d{4}-\d\d-\d\d$' AND pg_input_is_valid(value #>> '{}', 'date')
        WHEN 'yes_no' THEN jsonb_typeof(value) = 'boolean'
        WHEN 'choice' THEN jsonb_typeof(value) = 'number' AND choices @> value
        WHEN 'choices' THEN jsonb_typeof(value) = 'array' AND value <> '[]' AND choices @> value
    END IS NOT TRUE
    LIMIT 1;
    IF FOUND THEN
        RAISE check_violation USING MESSAGE = format('%s: the value of %s does not fit its field', TG_TABLE_NAME, misfit);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER custom_of_added AFTER INSERT ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_custom_values();
CREATE TRIGGER custom_of_changed AFTER UPDATE ON candidate
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_custom_values();
CREATE TRIGGER custom_of_added AFTER INSERT ON job
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_custom_values();
CREATE TRIGGER custom_of_changed AFTER UPDATE ON job
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION check_custom_values();
