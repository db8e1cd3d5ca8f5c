from procrastinate.contrib.django import app

from backend.services.platform import audit


@app.periodic(cron="* * * * *")
@app.task(name="audit.seal", queue="maintenance")
def seal(timestamp: int) -> None:
    audit.seal()


@app.periodic(cron="7 * * * *")
@app.task(name="audit.make_partitions", queue="maintenance")
def make_partitions(timestamp: int) -> None:
    audit.make_partitions()
