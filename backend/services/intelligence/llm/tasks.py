from procrastinate.contrib.django import app

from backend.services.intelligence import llm


@app.periodic(cron="*/15 * * * *")
@app.task(name="llm.close_abandoned_runs", queue="maintenance")
def close_abandoned_runs(timestamp: int) -> None:
    llm.close_abandoned_runs()
