"""Times requests over HTTP, and checks that each was really answered."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from benchmarks.questions import Asker
from benchmarks.results import Results, since


class Session:
    def __init__(self, url: str, token: str, asker: Asker, results: Results) -> None:
        self.asker, self._results = asker, results
        headers = {"Authorization": f"Bearer {token}", "Accept": "application/json"}
        self.client = httpx.Client(base_url=f"{url}/api/v1", headers=headers, timeout=300, trust_env=False)

    def get(self, label: str, paths: Sequence[str]) -> None:
        for path in paths:
            with self._results.timing(label):
                response = self.client.get(path)
            if response.status_code != 200:
                self._results.problems.append(f"{self.asker.role}: {path} gave {response.status_code}")

    def chat(self, label: str, conversations: int, pause: float = 0) -> list[tuple[float, str]]:
        """Gives the time of each turn. Before each, the person thinks for `pause` seconds on average."""
        random, turns = Random(self.asker.email), []
        for questions, meant in self.asker.conversations(conversations):
            conversation = None
            for question in questions:
                time.sleep(random.uniform(0, 2 * pause))
                started = time.perf_counter()
                response = self.client.post(
                    "/assistant/ask", json={"question": question, "conversation_id": conversation}
                )
                taken, said = since(started), f"{self.asker.role}: “{question}”"
                turn = response.json() if response.status_code == 200 else {}
                offered = meant and any(record["email"] == meant for record in turn.get("records", []))
                if not (offered if meant else turn.get("outcome") == "answered"):
                    self._results.problems.append(f"{said} gave {turn.get('text', response.status_code)}")
                    break  # a refusal is quick, and would flatter the figures
                conversation = turn["conversation_id"]
                self._results.add(label, taken)
                turns.append((taken, said))
        return turns


def together(sessions: Sequence[Session], label: str, pause: float) -> None:
    with ThreadPoolExecutor(len(sessions)) as people:
        list(people.map(lambda session: session.chat(label, 8, pause), sessions))
