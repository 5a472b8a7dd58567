import functools

import pytest

from tests.browser.solitaire.patient import sit_down


@pytest.fixture
def at(visit, address):
    return functools.partial(sit_down, visit, address)
