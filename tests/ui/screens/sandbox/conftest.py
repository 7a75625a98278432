import pytest

from tests.ui.driver import Driver
from tests.ui.screens.sandbox.sandbox_driver import SandboxDriver


@pytest.fixture
def v(home):
    """The sandbox as it opens: raider at 11,18, scout at 21,18 and spearman at 22,22.5."""
    with Driver((1280, 720)) as driver:
        yield SandboxDriver(driver)
