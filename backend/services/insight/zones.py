"""Time zones, as people say them: "CET", "London time", "Europe/Oslo"."""

from functools import cache
from zoneinfo import ZoneInfo

import regex

from backend.services import text
from backend.services.errors import Invalid
from backend.services.platform import iam

# People write "CET" and "EST" all year round, so an abbreviation stands for a place and not for an offset.
_ABBREVIATIONS = {
    "UTC": "utc gmt",
    "Europe/London": "bst uk",
    "Europe/Lisbon": "wet",
    "Europe/Berlin": "cet cest",
    "Europe/Athens": "eet eest",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Sao_Paulo": "brt",
    "Africa/Johannesburg": "sast",
    "Africa/Lagos": "wat",
    "Asia/Karachi": "pkt",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aet aest aedt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzt nzst nzdt",
}
_AMBIGUOUS = {
    "ist": "India, Ireland or Israel",
    "cst": "the central United States, China or Cuba",
    "ast": "the Atlantic coast or Arabia",
    "gst": "the Gulf or South Georgia",
}
_OTHER_PLACES = {
    "Europe/London": "british, manchester, edinburgh",
    "Europe/Dublin": "irish, ireland",
    "Europe/Berlin": "german, germany, munich, hamburg, frankfurt, central european",
    "Europe/Paris": "french, france",
    "Europe/Madrid": "spanish, spain, barcelona",
    "America/New_York": "nyc, ny, boston, east coast, us eastern",
    "America/Chicago": "central, austin, dallas, us central",
    "America/Denver": "mountain",
    "America/Los_Angeles": "san francisco, sf, la, seattle, california, west coast, us pacific",
    "Asia/Kolkata": "india, indian, mumbai, delhi, new delhi, bangalore, bengaluru",
    "Asia/Karachi": "pakistan, lahore, islamabad",
    "Asia/Shanghai": "china, beijing",
}
_SHORT = {short: zone for zone, shorts in _ABBREVIATIONS.items() for short in shorts.split()}
_REGION = r"(?:africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|etc)/[\w/+-]*\w"
_OFFSET = r"(?:utc|gmt) ?([+-]\d\d?)(?::(\d\d))?"
_FIRST_WORD = r"(?:new|san|sao|são|los|hong|buenos|mexico|kuala|tel|cape|us|east|west|central)"

# It takes in zones that are not known, so that they are refused and not overlooked.
PATTERN = (
    rf"(?:(?:in )?{_REGION}(?: time)?|{_OFFSET}"
    rf"|(?!(?:this|that|next|last|same|any|in|on|the|a|what|which|each|first|second|full|part|start) )"
    rf"(?:{_FIRST_WORD} )?[\p{{L}}'’]+(?: standard)? time"
    rf"|{'|'.join([*_SHORT, *_AMBIGUOUS])}|(?-i:[A-Z]{{1,2}}[SD]T))(?!\w)"
)


def parse(said: str) -> ZoneInfo | None:
    """None for "my time"."""
    plain = regex.sub(r"^in |(?: standard)? time$", "", said.lower())
    if offset := regex.fullmatch(_OFFSET, plain):
        whole_hours = not int(offset[2] or 0)
        plain = f"etc/gmt{-int(offset[1]):+}" if whole_hours else plain  # these zones have their signs reversed
    if plain in ("my", "our"):
        return None
    if plain in _AMBIGUOUS:
        raise Invalid(f"“{said}” could be the time in {_AMBIGUOUS[plain]}. Name a city, as in “2pm Chicago time”.")
    if zone := _names().get(plain) or _names().get(text.key(plain)):
        return ZoneInfo(zone)
    raise Invalid(f"I don't know “{said}” as a time zone. Write it like “London time” or “Europe/Oslo”.")


@cache
def _names() -> dict[str, str]:
    regional = [zone for zone in sorted(iam.time_zones()) if regex.fullmatch(_REGION, zone.lower())]
    cities = {text.key(zone.rpartition("/")[2].replace("_", " ")): zone for zone in regional if "Etc/" not in zone}
    others = {place: zone for zone, places in _OTHER_PLACES.items() for place in places.split(", ")}
    return {zone.lower(): zone for zone in regional} | cities | others | _SHORT
