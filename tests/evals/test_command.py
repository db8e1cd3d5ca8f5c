import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest


@pytest.fixture
def suite_of(tmp_path):
    def suite_of(case):
        file = tmp_path / "mine.yaml"
        file.write_text(f"thresholds: {{min_right: 100, max_wrong: 0}}\ncases:\n  - {{role: recruiter, {case}}}\n")
        return file

    return suite_of


@pytest.fixture
def missing_model():
    """A model server that has no models. Gives its URL, and the models that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["model"])
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1", asked
        server.shutdown()


def test_a_suite_that_is_met_passes_and_leaves_the_home_alone(installation, suite_of):
    output = installation.run("eval", suite_of("ask: /jobs, same_as: /jobs"))

    assert "pass" in output
    assert not installation.home.exists()


def test_a_wrong_expectation_fails_and_is_listed(installation, suite_of):
    done = installation.attempt("eval", suite_of("ask: /jobs, same_as: /hires"))

    assert done.returncode == 1
    assert "mine, case 1, wrong: “/jobs”" in done.stdout
    assert "FAIL" in done.stdout


def test_a_malformed_suite_gets_one_sentence(installation, suite_of):
    file = suite_of("ask: /jobs, same: /jobs")

    done = installation.attempt("eval", file)

    assert (done.returncode, done.stderr) == (1, f"{file}, case 1, turn 1, field same: there is no such field.\n")


def test_a_language_model_gets_no_credit_when_the_planner_stands_in(installation, suite_of, missing_model):
    url, asked = missing_model
    file = suite_of("ask: Which vacancies are open right now, same_as: /jobs job_status:open")

    done = installation.attempt("eval", file, "--model", "tiny", TALENTFLOW_MODEL_URL=url)

    assert asked == ["tiny"]
    assert done.returncode == 1
    assert "But the language model gave no answer." in done.stdout
