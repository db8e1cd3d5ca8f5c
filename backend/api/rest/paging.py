from ninja import Field, Schema

from backend.services.records import MAX_PAGE_SIZE, PAGE_SIZE

MAX_OFFSET = 10_000_000
PLAIN_TEXT = r"^[^\x00]*$"


class Window(Schema):
    limit: int = Field(PAGE_SIZE, ge=1, le=MAX_PAGE_SIZE)
    offset: int = Field(0, ge=0, le=MAX_OFFSET)
