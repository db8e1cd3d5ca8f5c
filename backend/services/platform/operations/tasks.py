from procrastinate.contrib.django import app

from backend.services.platform.operations import queue

AHEAD_OF_ANY_BACKLOG = 100


@app.periodic(cron="* * * * *")
@app.task(
    name="operations.retry_stalled",
    queue="maintenance",
    queueing_lock="operations.retry_stalled",
    priority=AHEAD_OF_ANY_BACKLOG,
)
async def retry_stalled(timestamp: int) -> None:
    await queue.retry_stalled()


@app.periodic(cron="17 * * * *")
@app.task(name="operations.delete_finished", queue="maintenance", queueing_lock="operations.delete_finished")
async def delete_finished(timestamp: int) -> None:
    await queue.delete_finished()
