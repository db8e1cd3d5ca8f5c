from procrastinate.contrib.django import app

from backend.services.platform import notifications


@app.periodic(cron="37 3 * * *")
@app.task(name="notifications.delete_old", queue="maintenance", queueing_lock="notifications.delete_old")
def delete_old(timestamp: int) -> None:
    notifications.delete_old()
