"""`python -m benchmarks`: measures a real installation, and prints a Markdown table."""

import json
import os
import platform
import shutil
import time
from contextlib import ExitStack
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from urllib.parse import quote

import psutil
import typer

from backend.cli.terminal import progress, say
from benchmarks import browser, changes, traffic
from benchmarks.company import Company
from benchmarks.installation import Installation, megabytes
from benchmarks.questions import Asker
from benchmarks.results import Results, since

_CROWD = {"recruiter": 10, "hiring_manager": 8, "department_head": 2, "interviewer": 4, "executive": 1}
_READS = 40


def main(
    size: Annotated[int, typer.Option(min=2000, help="How many candidates.")] = 100_000,
    keep: Annotated[Path | None, typer.Option(file_okay=False, help="Build here, or reuse what is here.")] = None,
) -> None:
    """Measure TalentFlow on a synthetic company. Exits with 1 if any request was not answered."""
    results = Results()
    with TemporaryDirectory(prefix="talentflow-benchmark-") as temporary:
        folder = (keep or Path(temporary)).absolute()
        site = Installation(folder)
        company = _build(site, folder, size, results)
        progress("Starting and stopping")
        with site.up():  # the first start may train the planner
            site.run("wait")
        for _ in range(3):
            started = time.perf_counter()
            with site.up():
                results.add("Warm start", since(started))
        with site.up() as supervisor:
            _serve(site, company, results)
            _commands(site, company.staff("recruiter")[0], results)
            for _ in range(5):
                time.sleep(1)
                results.add("Idle memory of web plus worker, after all of the above", megabytes(supervisor), "MB")
    print(
        f"{size:,} candidates, {len(company.jobs)} jobs and {len(company.interviews):,} interviews, on "
        f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores and "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB.\n"
    )
    print(*results.markdown(), sep="\n")
    raise typer.Exit(bool(results.problems))


def _build(site: Installation, folder: Path, size: int, results: Results) -> Company:
    marker = folder / "benchmark.json"
    if marker.exists():
        built = json.loads(marker.read_text())
        if built["size"] != size:
            raise typer.BadParameter(f"{folder} holds {built['size']} candidates: give that size, or another folder.")
        return Company(size, date.fromisoformat(built["day"]))
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise typer.BadParameter(f"{folder} is neither empty nor a finished benchmark: give another folder.")
    progress(f"Inventing and importing {size:,} candidates")
    today = datetime.now(UTC).date()
    company = Company(size, today)
    files = company.write(folder)
    site.run("wait")  # creates the database, which is no part of an import
    with results.timing("Import of all four files"):
        for kind, file in files.items():
            with results.timing(f"Import of {kind}"):
                site.run("import", kind, str(file))
    marker.write_text(json.dumps({"size": size, "day": str(today)}))
    return company


def _serve(site: Installation, company: Company, results: Results) -> None:
    progress("Signing people in")
    with ExitStack() as stack:

        def session(email: str) -> traffic.Session:
            opened = traffic.Session(site.url, site.run("token", email), Asker(company, email), results)
            stack.enter_context(opened.client)
            return opened

        by_role = {role: [session(email) for email in company.staff(role)[:count]] for role, count in _CROWD.items()}
        recruiter, manager = by_role["recruiter"][0], by_role["hiring_manager"][0]
        auditor = session(company.staff("compliance")[0])

        progress("Chatting")
        for role, (first, *_) in by_role.items():
            who = "company-wide recruiter" if first is recruiter else role.replace("_", " ")
            results.turns += first.chat(f"Chat turn: {who}", 184 if first is recruiter else 69)

        progress("Reading")
        pages = [f"offset={25 * (n % 8)}" for n in range(_READS)]
        for name in ("candidates", "applications", "jobs", "interviews", "intake", "conversations"):
            recruiter.get(f"GET /{name}", [f"/{name}?{page}" for page in pages])
        auditor.get("GET /audit-events", [f"/audit-events?{page}" for page in pages])
        refs = [job["Job ID"] for job in company.jobs[:_READS]]
        recruiter.get("GET /applications?job_ref=", [f"/applications?job_ref={ref}" for ref in refs])
        manager.get("GET /candidates, as a hiring manager", [f"/candidates?{page}" for page in pages])
        for name in ("candidates", "suggestions"):
            recruiter.get(f"GET /{name}?q=", [f"/{name}?q={quote(q)}" for q in recruiter.asker.name_starts(_READS)])
        recruiter.get("Export of every application", ["/exports/applications.csv"] * 3)

        for who, person in (("recruiter", recruiter), ("hiring manager", manager)):
            person.get(f"GET /worklist, as a {who}", ["/worklist"] * _READS)
        manager.get("GET /notifications", ["/notifications"] * _READS)

        progress("Changing things")
        changes.measure(recruiter, company, results)

        progress("Chatting all at once")
        crowd = [session for sessions in by_role.values() for session in sessions]
        traffic.together(crowd, f"Chat turn: {len(crowd)} people, each pausing about 2 s", pause=2)
        traffic.together(crowd, f"Chat turn: {len(crowd)} people, with no pause", pause=0)


def _commands(site: Installation, email: str, results: Results) -> None:
    progress("Timing commands and the browser")
    for _ in range(5):
        with results.timing("`talentflow ask`, beside `up`"):
            turn = json.loads(site.run("ask", "--as", email, "--json", "Who is in Screening?"))
        if turn["outcome"] != "answered":
            results.problems.append(f"`talentflow ask` gave {turn['text']}")
        with results.timing("`talentflow --help`"):
            site.run("--help")
    if program := shutil.which("chromium"):
        browser.measure(program, site.url, site.run("link", email), results)
    else:
        say("The browser is left out, because `chromium` is not on the PATH.")


if __name__ == "__main__":
    typer.run(main)
