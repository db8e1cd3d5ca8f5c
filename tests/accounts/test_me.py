from tests.company import browser_of


def test_admins_and_hr_admins_are_offered_the_admin_and_can_open_it(company):
    for actor, expected in [(company.admin, True), (company.hr_admin, True), (company.recruiter, False)]:
        browser = browser_of(actor)

        assert browser.get("/api/v1/me").json()["can_configure"] is expected
        assert (browser.get("/admin/").status_code == 200) is expected


def test_people_are_offered_the_imports_that_they_may_run(company):
    people = (company.admin, company.hr_admin, company.recruiter)
    offered = [browser_of(actor).get("/api/v1/me").json()["can_import"] for actor in people]

    assert offered == [["users"], ["jobs", "applications", "interviews"], []]


def test_forms_are_told_which_tools_propose_and_which_names_may_be_new(company):
    tools = {tool["command"]: tool for tool in browser_of(company.recruiter).get("/api/v1/tools").json()}

    assert (tools["tag"]["proposes"], tools["jobs"]["proposes"]) == (True, False)
    assert [field["name"] for field in tools["tag"]["fields"] if field["free"]] == ["add_tags"]
