"""The ways in which a service says no. Each message is written for the person who asked."""


class Refusal(Exception):
    code = "invalid"


class Invalid(Refusal):
    """The input cannot be used as it stands."""


class Denied(Refusal):
    """The actor's roles do not allow this."""

    code = "denied"


class Stale(Refusal):
    """What a proposal relied on has changed since it was shown."""

    code = "stale"


class NotFound(Refusal):
    """The record is missing, or hidden from the actor. Nobody is told which."""

    code = "not_found"
