from datetime import UTC, datetime

import pytest
import time_machine


@pytest.fixture
def company(company):
    """At 08:00 UTC on Tuesday 7 January 2031."""
    with time_machine.travel(datetime(2031, 1, 7, 8, tzinfo=UTC)):
        yield company
