"""Links that let someone in: invitations, and the one that creates the first admin."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.core import signing
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from backend.environment import environment
from backend.services.errors import NotFound
from backend.services.platform import audit
from backend.services.platform.actors import SYSTEM, Actor, Grant, Role
from backend.services.platform.iam import policy, users
from backend.services.platform.iam.actions import Action
from backend.services.platform.iam.models import SignInLink
from backend.services.platform.iam.tokens import digest
from backend.services.platform.iam.transactions import acting, atomic_as_actor

LINK_LIFETIME = timedelta(days=7)
_SETUP = "first admin"


@atomic_as_actor
def sign_in_link(actor: Actor, email: str) -> str:
    """A link that signs this user in once, and lets them choose a password."""
    policy.require(actor, Action.MANAGE_USERS)
    user = users.account_of(users.actor_for_email(email))
    secret = secrets.token_urlsafe(32)
    link = SignInLink.objects.create(user=user, digest=digest(secret), expires_at=timezone.now() + LINK_LIFETIME)
    audit.changed(actor, "link.issue", [link.user_id])
    return environment().link(f"/join/{secret}")


def link_holder(secret: str) -> Actor | None:
    """Whom an unspent link is for."""
    return users.find_actor(pk__in=_unspent(secret).values("user"))


def redeem_link(secret: str, password: str = "") -> UUID:
    """Spend a link, with any others for the same user, and return the user's id."""
    holder = link_holder(secret)
    with acting(holder or SYSTEM):
        if not (holder and holder.user_id and _unspent(secret).update(used_at=timezone.now())):
            raise NotFound("This link has been used or has expired. Ask an admin for a new one.")
        SignInLink.objects.filter(user=holder.user_id, used_at=None).update(used_at=timezone.now())
        if password:
            users.set_password(holder, password)
        audit.changed(holder, "link.redeem", [holder.user_id])
    return holder.user_id


def setup_link() -> str | None:
    """The link that creates the first admin, until there is one."""
    return None if users.has_admin() else environment().link(f"/setup/{signing.dumps(_SETUP, salt=_SETUP)}")


def setup_is_open(secret: str) -> bool:
    try:
        signing.loads(secret, salt=_SETUP, max_age=LINK_LIFETIME)
    except signing.BadSignature:
        return False
    return not users.has_admin()


def create_first_admin(secret: str, *, name: str, email: str, time_zone: str, password: str) -> UUID:
    """Whoever sets TalentFlow up also brings its data in, so they start as an HR admin too."""
    with acting(SYSTEM):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [_SETUP])
        if not setup_is_open(secret):
            raise NotFound("TalentFlow has an admin already, or this link has expired.")
        grants = {Grant(Role.ADMIN), Grant(Role.HR_ADMIN)}
        imported = users.find_actor(email=email.strip().lower())
        if imported and imported.user_id:
            user_id = imported.user_id
            users.update_user(SYSTEM, user_id, name=name, email=email, time_zone=time_zone, is_active=True)
            users.set_grants(SYSTEM, user_id, grants | imported.grants)
        else:
            user_id = users.add_user(SYSTEM, name=name, email=email, time_zone=time_zone, grants=grants)
        users.set_password(users.actor_for_email(email), password)
    return user_id


def _unspent(secret: str) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=digest(secret), used_at=None, expires_at__gt=timezone.now())
