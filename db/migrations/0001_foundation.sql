CREATE EXTENSION IF NOT EXISTS btree_gist;
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE EXTENSION IF NOT EXISTS vector;

-- The login owns the schema. Web and worker assume this role, which has no DDL.
DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'talentflow_app') THEN
        CREATE ROLE talentflow_app NOLOGIN;
    END IF;
    IF NOT pg_has_role('talentflow_app', 'SET') THEN
        GRANT talentflow_app TO CURRENT_USER;
    END IF;
END $$;

GRANT USAGE ON SCHEMA public TO talentflow_app;
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO talentflow_app;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO talentflow_app;
ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO talentflow_app;
ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT USAGE ON SEQUENCES TO talentflow_app;
