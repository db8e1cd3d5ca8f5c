import pytest
import yaml

from assistant import planner
from evals import running, suite
from tests.models.servers import Ollama

PEOPLE = {"one": '/applications job:"Backend Engineer" stage:Screening', "other": "/applications job:Electrician"}


@pytest.fixture
def run(demo_db, tmp_path):
    """Runs some cases, which are a recruiter's unless they say otherwise."""

    def run(*cases, min_right=100, max_wrong=0, **options):
        file = tmp_path / "trial.yaml"
        thresholds = {"min_right": min_right, "max_wrong": max_wrong}
        cases = [{"role": "recruiter"} | case for case in cases]
        people = PEOPLE | {"two": PEOPLE["one"]}
        file.write_text(yaml.safe_dump({"thresholds": thresholds, "people": people, "cases": cases}))
        return running.run(suite.read(file), **options)

    planner.prepare(lambda step: None)
    return run


@pytest.fixture
def verdicts(run):
    """Checks that each case gets the verdict that it is paired with."""

    def verdicts(*pairs, **options):
        result = run(*(case for _, case in pairs), **options)
        assert [(case.number, case.verdict) for case in result.cases] == [
            (number, verdict) for number, (verdict, _) in enumerate(pairs, 1)
        ], [(case.number, case.worst.reason) for case in result.misses]

    return verdicts


@pytest.fixture
def server():
    with Ollama() as server:
        yield server
