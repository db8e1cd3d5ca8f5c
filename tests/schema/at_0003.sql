-- A company as an import left it at migration 0003. Later migrations must keep all of it, so this file never changes.

SET LOCAL talentflow.actor_kind = 'system';
CREATE FUNCTION pg_temp.id(n int) RETURNS uuid RETURN ('00000000-0000-7000-8000-' || lpad(n::text, 12, '0'))::uuid;

INSERT INTO term (id, kind, name, aliases, key, spellings) VALUES
    (9001, 'department', 'Engineering', '{}', 'engineering', '{engineering}'),
    (9002, 'skill', 'Knitting', '{}', 'knitting', '{knitting}'),
    (9003, 'rejection_reason', 'Too junior', '{}', 'too junior', '{too junior}');

INSERT INTO staff_user (id, password, email, name, time_zone, is_active) VALUES
    (pg_temp.id(1), '!', 'hana@example.com', 'Hana Human', 'UTC', true),
    (pg_temp.id(2), '!', 'rita@example.com', 'Rita Recruiter', 'Europe/Berlin', true);
INSERT INTO role_grant (user_id, role) VALUES (pg_temp.id(1), 'hr_admin'), (pg_temp.id(2), 'recruiter');

INSERT INTO job_version (id, job_id, number, title, title_key, description, skill_ids, salary_min, salary_max, currency)
VALUES
    (pg_temp.id(21), pg_temp.id(11), 1, 'Loom Tuner', 'loom tuner', 'Tunes looms.', '{9002}', 60000, 80000, 'EUR'),
    (pg_temp.id(22), pg_temp.id(12), 1, 'Weaver', 'weaver', '', '{}', NULL, NULL, '');
INSERT INTO job (id, ref, ref_key, status, openings, opened_on, confidential, version_id, pipeline_id, department_id)
VALUES
    (pg_temp.id(11), 'ENG-1', 'eng 1', 'open', 1, '2025-01-06', false, pg_temp.id(21), 1, 9001),
    (pg_temp.id(12), 'ENG-2', 'eng 2', 'draft', 1, NULL, false, pg_temp.id(22), 1, 9001);
INSERT INTO job_assignment (job_id, user_id, seat) VALUES (pg_temp.id(11), pg_temp.id(2), 'recruiter');

INSERT INTO intake (id, channel, state, payload, "row", candidate_id) VALUES
    (pg_temp.id(31), 'import', 'done', '{"First Name": "Ada"}', 2, pg_temp.id(41)),
    (pg_temp.id(32), 'import', 'done', '{"First Name": "Bruno"}', 3, pg_temp.id(42));
INSERT INTO candidate (
    id, intake_id, first_name, last_name, name_key, emails, phones, links, skill_ids, tag_ids, resume_filename, provenance
) VALUES
    (pg_temp.id(41), pg_temp.id(31), 'Ada', 'Abara', 'ada abara', '{ada@example.org}', '{}', '{}', '{9002}', '{}', '', '{}'),
    (pg_temp.id(42), pg_temp.id(32), 'Bruno', 'Bay', 'bruno bay', '{}', '{+49 30 123456}', '{}', '{}', '{}', '', '{}');
INSERT INTO application (
    id, candidate_id, intake_id, job_id, job_version_id, attempt, status, stage_id, applied_at, stage_since, ended_at,
    rejection_reason_id
) VALUES
    (pg_temp.id(51), pg_temp.id(41), pg_temp.id(31), pg_temp.id(11), pg_temp.id(21), 1, 'active', 2,
     '2025-03-03 10:30Z', '2025-03-10 10:30Z', NULL, NULL),
    (pg_temp.id(52), pg_temp.id(42), pg_temp.id(32), pg_temp.id(11), pg_temp.id(21), 1, 'rejected', 1,
     '2025-03-04 10:30Z', '2025-03-04 10:30Z', '2025-03-05 10:30Z', 9003);
INSERT INTO note (id, candidate_id, application_id, body) VALUES (pg_temp.id(61), pg_temp.id(41), pg_temp.id(51), 'Keen');
INSERT INTO interview (id, application_id, starts_at, time_zone, minutes, status) VALUES
    (pg_temp.id(71), pg_temp.id(51), '2025-03-17 10:00Z', 'Europe/Berlin', 45, 'completed');
INSERT INTO panelist (interview_id, user_id) VALUES (pg_temp.id(71), pg_temp.id(1));

INSERT INTO ai_run (
    id, user_id, kind, model, prompt_version, started_at, outcome, input_tokens, output_tokens, cost_usd, error,
    tool_calls, candidate_ids
) VALUES (pg_temp.id(81), pg_temp.id(2), 'command', 'command', '', now(), 'answered', 0, 0, 0, '', '[]', '{}');
INSERT INTO conversation (id, user_id, title, updated_at) VALUES (pg_temp.id(82), pg_temp.id(2), 'Jobs', now());
INSERT INTO turn (id, conversation_id, ai_run_id, question, answer, call, grants, candidate_ids, created_at) VALUES (
    pg_temp.id(83), pg_temp.id(82), pg_temp.id(81), '/jobs show:count',
    '{"outcome": "answered", "text": "There is 1 open job.", "cards": [], "records": [], "value": 1, "about": []}',
    '{"tool": "find_jobs", "arguments": {"show": "count"}}', '{recruiter///}', '{}', now()
);
