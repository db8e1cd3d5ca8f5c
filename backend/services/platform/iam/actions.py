from enum import StrEnum


class Action(StrEnum):
    """What a rule can allow. Each value completes "Your role does not let you …"."""

    CHAT = "use the chat"
    CONFIGURE = "change settings"
    MANAGE_USERS = "manage users"
    IMPORT = "import hiring records"
    VIEW_COLLEAGUE = "see colleagues"
    VIEW_USER = "see user accounts"
    MANAGE_TOKEN = "manage this token"
    VIEW_AUDIT = "see the audit log"
    VIEW_INTAKE = "see raw intake"
    VIEW_JOB = "see jobs"
    VIEW_SALARY = "see salaries"
    VIEW_PIPELINE = "see a job's pipeline"
    COUNT_PIPELINE = "see a job's figures"
    VIEW_APPLICATION = "see applications"
    COUNT_APPLICATIONS = "see hiring figures"
    VIEW_PERFORMANCE = "see another recruiter's performance"
    MOVE_APPLICATION = "move applications"
    VIEW_CANDIDATE = "see candidates"
    VIEW_NOTE = "see notes"
    VIEW_INTERVIEW = "see interviews"
    JOIN_INTERVIEW = "sit on this panel"
    VIEW_AI_RUN = "see this AI run"
    VIEW_CONVERSATION = "see this conversation"
