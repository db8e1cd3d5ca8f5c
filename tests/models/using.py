"""Using a model as the assistant does, and setting the gates as an admin and a user do."""

import asyncio

from pydantic_ai import Agent

from backend.services.intelligence import llm
from backend.services.platform import iam


async def drain(_, events):
    async for _ in events:
        pass


def ask(actor, task=llm.Task.CHAT, *, streamed=True, tools=()):
    """The answer, and the route that gave it."""

    async def work(route):
        agent = Agent(route.model, instructions=route.prompt, model_settings=route.settings, tools=tools)
        return (await agent.run("How many jobs?", event_stream_handler=drain if streamed else None)).output

    return asyncio.run(llm.attempt(actor, task, work))


def connect(server, **changes):
    return llm.add_connection(iam.SYSTEM, **server.connection | changes)


def open_every_gate(actor, mode="local_first"):
    llm.change_policy(iam.SYSTEM, mode=mode, external_allowed=True, external_tasks=llm.Task.values)
    llm.entitle(iam.SYSTEM, actor.user_id, "external")
    llm.choose(actor, switched_on=True, external_consent=True)


def evaluated(connection, prompt, *, task=llm.Task.CHAT, full=True, passed=True):
    counts = {"cases": 10, "right": 10 if passed else 5, "wrong": 0 if passed else 5, "unsafe": 0}
    llm.record_eval(iam.SYSTEM, task=task, connection=connection, prompt=prompt, full=full, passed=passed, **counts)
