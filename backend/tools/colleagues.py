"""Finding the people who use TalentFlow."""

from typing import Annotated, Literal

from backend.services.chat.cards import Answer
from backend.services.insight import search
from backend.services.insight.search import ColleagueRecord
from backend.services.platform.iam import Action
from backend.tools import replies
from backend.tools.arguments import Arguments, Says, Show, one_or_more
from backend.tools.registry import reads
from backend.tools.request import Request

type RoleName = Literal[
    "recruiter", "hr_admin", "hiring_manager", "department_head", "interviewer", "executive", "compliance", "admin"
]
_COLUMNS: replies.Columns[ColleagueRecord] = {
    "Name": ("text", lambda user: user.name),
    "Roles": ("list", lambda user: [role.label for role in user.roles]),
    "Email": ("email", lambda user: user.email),
    "Time zone": ("text", lambda user: user.time_zone),
}


class FindColleagues(Arguments):
    role: Annotated[list[RoleName], one_or_more, Says("choice", "Role", "with the role {}")] = []
    show: Show = "list"


@reads(Action.VIEW_COLLEAGUE, command="colleagues", suggest=[("List all users", Action.MANAGE_USERS)])
def find_colleagues(request: Request[FindColleagues]) -> Answer:
    """List the company's users, or those with a role."""
    page = search.colleagues(request.actor, request.arguments.role, **replies.window(request))
    return replies.found(request, "colleague", page, _COLUMNS)
