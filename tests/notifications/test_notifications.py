import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from backend.services.platform import iam, notifications
from backend.services.platform.iam import SYSTEM, Grant, Role
from backend.services.records import Ref
from tests.company import browser_of

LIST = "/api/v1/notifications"


def texts(actor):
    return [each.text for each in notifications.recent(actor).items]


def test_each_person_reads_and_dismisses_only_their_own(company):
    rita, milo = company.recruiter, company.hiring_manager
    for text in ("First.", "Second.", "Third."):
        notifications.notify(milo, [rita.user_id, rita.user_id, milo.user_id], "mention", text)
    hers, his = browser_of(rita), browser_of(milo)
    third, second, _ = (each["id"] for each in hers.get(LIST).json()["items"])

    assert his.get(LIST).json() == {"items": [], "count": 0, "unread": 0}
    for verb, notification in (("read", third), ("dismiss", second)):
        assert his.post(f"{LIST}/{notification}/{verb}").status_code == 404
        assert hers.post(f"{LIST}/{notification}/{verb}").status_code == 204
    his.post(f"{LIST}/read")
    page = hers.get(LIST, {"limit": 1}).json()
    assert (page["count"], page["unread"], page["items"][0]["read"]) == (2, 1, True)

    hers.post(f"{LIST}/read")
    assert hers.get(LIST).json()["unread"] == 0
    with time_machine.travel(timezone.now() + notifications.KEPT_FOR):
        notifications.delete_old()
    assert texts(rita) == []


def test_one_about_a_record_that_is_now_hidden_is_neither_listed_nor_counted(company, owner):
    rita, ada = company.recruiter, company.application("Ada", "ENG-1")
    about = Ref(type="application", id=ada.id, label="Ada Abara", candidate_id=ada.candidate_id)
    notifications.notify(SYSTEM, [rita.user_id], "mention", "A note on Ada Abara.", about=about)
    (told,) = notifications.recent(rita).items
    assert owner.execute("SELECT candidate_id FROM notification").fetchone() == (ada.candidate_id,)

    iam.set_grants(SYSTEM, rita.user_id, [Grant(Role.EXECUTIVE)])

    assert browser_of(rita).get(LIST).json() == {"items": [], "count": 0, "unread": 0}
    assert browser_of(rita).post(f"{LIST}/{told.id}/read").status_code == 404


def test_a_topic_can_be_turned_off_and_on_again(company):
    rita, browser = company.recruiter, browser_of(company.recruiter)

    def choose(**topics):
        return browser.put(f"{LIST}/preferences", topics, content_type="application/json").status_code

    assert (choose(mention=False), choose(gossip=False)) == (200, 422)
    assert [topic for topic, on in browser.get(f"{LIST}/preferences").json().items() if not on] == ["mention"]
    notifications.notify(SYSTEM, [rita.user_id, company.hr_admin.user_id], "mention", "Muted.")
    notifications.notify(SYSTEM, [rita.user_id], "task", "Wanted.")
    choose(mention=True)
    notifications.notify(SYSTEM, [rita.user_id], "mention", "Wanted again.")

    assert (texts(rita), texts(company.hr_admin)) == (["Wanted again.", "Wanted."], ["Muted."])


def test_one_change_floods_nobody_and_each_telling_is_one_query(company):
    rita, milo = company.recruiter, company.hiring_manager
    with iam.acting(SYSTEM), CaptureQueriesContext(connection) as queries:
        for number in range(1, 41):
            notifications.notify(SYSTEM, [rita.user_id, milo.user_id], "assignment", f"Job {number}.")

    assert len(queries) == 40
    assert texts(rita) == texts(milo) == ["Job 1.", "Job 2.", "Job 3.", "Job 4.", "Job 5. And 35 more like this."]
