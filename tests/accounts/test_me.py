from tests.company import browser_of


def test_admins_and_hr_admins_are_offered_the_admin_and_can_open_it(company):
    for actor, expected in [(company.admin, True), (company.hr_admin, True), (company.recruiter, False)]:
        browser = browser_of(actor)

        assert browser.get("/api/v1/me").json()["can_configure"] is expected
        assert (browser.get("/admin/").status_code == 200) is expected
