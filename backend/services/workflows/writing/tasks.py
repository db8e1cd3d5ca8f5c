from procrastinate.contrib.django import app

from backend.services.platform import operations
from backend.services.workflows.writing import pieces


@app.task(name=pieces.TASK, queue="ai", lock="writing")
def write(operation_id: str, attempt: int) -> None:
    operations.prepare_and_perform(operation_id, attempt, pieces.write)
