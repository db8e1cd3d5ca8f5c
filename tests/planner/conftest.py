from datetime import UTC, datetime

import pytest
import time_machine


@pytest.fixture(scope="module", autouse=True)
def on_a_monday_morning():
    with time_machine.travel(datetime(2031, 1, 6, 8, tzinfo=UTC)):
        yield
