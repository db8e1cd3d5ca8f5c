"""The caller's own use of language models."""

from ninja import Router, Schema
from pydantic import ConfigDict, StrictBool

from backend.api.authentication import Request
from backend.services.intelligence import llm

router = Router(tags=["Account"])


class AiChoices(Schema):
    model_config = ConfigDict(extra="forbid")

    switched_on: StrictBool | None = None
    external_consent: StrictBool | None = None


@router.get("/me/ai", response=llm.AiSettings)
def ai_settings(request: Request) -> llm.AiSettings:
    """Your switch, consent and budget, and for each task the models that would be used, or why not."""
    return llm.own_settings(request.auth)


@router.put("/me/ai", response=llm.AiSettings)
def change_ai_settings(request: Request, given: AiChoices) -> llm.AiSettings:
    """What is left out stays as it is."""
    llm.choose(request.auth, switched_on=given.switched_on, external_consent=given.external_consent)
    return llm.own_settings(request.auth)
