"""The planner as a pydantic-ai model, so that it shares the agent loop and the ledger with language models."""

from pydantic_ai.messages import ModelMessage, ModelResponse, TextPart, ToolCallPart, ToolReturnPart, UserPromptPart
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import ModelSettings

from assistant.planner.context import Context
from assistant.planner.deciding import Plan
from assistant.planner.planning import plan
from backend.services.platform.iam import Actor
from backend.services.threads import in_thread

NAME = "Built-in planner"


class Unsure(Exception):
    """The request should go up the ladder."""


class PlannerModel(Model):
    """Made for one turn. It calls one tool, and repeats what the tool says."""

    def __init__(self, actor: Actor, context: Context, *, defers: bool) -> None:
        super().__init__()
        self._actor, self._context, self._defers = actor, context, defers
        self.plan: Plan | None = None

    @property
    def model_name(self) -> str:
        return NAME

    @property
    def system(self) -> str:
        return "talentflow"

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        match messages[-1].parts[-1]:
            case UserPromptPart(content=str(question)):
                self.plan = await in_thread(plan, self._actor, question, self._context)
                if self._defers and not self.plan.sure:
                    raise Unsure
                return ModelResponse([ToolCallPart(self.plan.call.tool, self.plan.call.arguments)], model_name=NAME)
            case ToolReturnPart(content={"text": str(text)}):
                return ModelResponse([TextPart(text)], model_name=NAME)
            case other:
                raise TypeError(f"The planner cannot answer {type(other).__name__}.")
