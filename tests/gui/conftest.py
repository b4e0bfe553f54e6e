from contextlib import closing

import pytest
from support.panels import Bench


@pytest.fixture
def bench():
    with closing(Bench()) as bench:
        yield bench
