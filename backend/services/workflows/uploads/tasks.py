from procrastinate.contrib.django import app

from backend.services.platform import operations
from backend.services.workflows.uploads import importing


@app.task(name=importing.TASK, queue="ingest", lock="operation")
def import_upload(operation_id: str, attempt: int) -> None:
    operations.perform(operation_id, attempt, importing.run_import)
