from backend.environment import environment
from tests.imports.files import JOBS, USERS, load
from tests.imports.test_other_systems import WORKABLE


def test_moving_in_from_another_system(installation, db, tmp_path):
    installation.env["DATABASE_URL"] = environment().database_url
    for name, content in {"users": USERS, "old": WORKABLE}.items():
        (tmp_path / f"{name}.csv").write_text(content, encoding="utf-8")
    old, mapping = tmp_path / "old.csv", tmp_path / "mapping.toml"
    assert "Added 7 users." in installation.run("import", "users", tmp_path / "users.csv")
    load("jobs", JOBS)

    refused = installation.attempt("import", "applications", old)
    assert refused.returncode == 1
    assert "Row 4, column “Stage”: “Phone Screen” is not a stage." in refused.stderr

    mapping.write_text(installation.run("import", "applications", old, "--dry-run"), encoding="utf-8")
    assert "Added 2 candidates" in installation.run("import", "applications", old, "--mapping", mapping)

    mapping.write_text(mapping.read_text(encoding="utf-8").replace('= "Screening"', '= "Offer"'), encoding="utf-8")
    installation.run("import", "applications", old, "--mapping", mapping, "--update", "--as", "rui@staff.test")
    assert "R-1,Referral,2025-03-14,Offer,rejected" in installation.run("export", "applications")
