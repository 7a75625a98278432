"""A person seated at a situation."""

import pytest

from tests.ui.prompts.match_driver import MatchDriver, situation_match


@pytest.fixture
def play(small_driver, tmp_path):
    """Opens the match screen on the text of a situation file."""
    return lambda text, **options: MatchDriver(
        small_driver, situation_match(tmp_path, text), **options
    )


@pytest.fixture
def small_driver(home):
    """The same layout in points as any 16:9 window, with fewer pixels to draw."""
    from tests.ui.driver import Driver

    with Driver((640, 360)) as driver:
        yield driver
