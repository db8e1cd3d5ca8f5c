ALTER TABLE candidate ADD COLUMN custom jsonb DEFAULT '{}'::jsonb NOT NULL;
ALTER TABLE settings ADD COLUMN cooling_off_days smallint DEFAULT 90 NOT NULL CHECK (cooling_off_days >= 0);
ALTER TABLE stage ADD COLUMN leads_to integer[] DEFAULT '{}'::integer[] NOT NULL;
ALTER TABLE stage ADD COLUMN skippable boolean DEFAULT true NOT NULL;
ALTER TABLE stage ADD COLUMN sla_days smallint NULL CHECK (sla_days >= 0);
ALTER TABLE stage_event ADD COLUMN is_undo boolean DEFAULT false NOT NULL;
ALTER TABLE stage_event ADD COLUMN reason_id integer NULL CONSTRAINT stage_event_reason_id_71a32a0c_fk_term_id REFERENCES term(id) DEFERRABLE INITIALLY DEFERRED;
CREATE INDEX candidate_custom ON candidate USING gin (custom);
ALTER TABLE stage ADD CONSTRAINT stage_sla_positive CHECK (sla_days > 0);
