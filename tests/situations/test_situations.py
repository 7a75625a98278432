"""Every situation in this folder comes out as it expects."""

from pathlib import Path

import pytest

from game.content.finder import ContentFinder
from game.content.situation import read_situation
from game.play import runner
from game.recording.rerun import first_difference

FILES = sorted(Path(__file__).parent.glob("*/*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_situation_comes_out_as_it_expects(path):
    situation = read_situation(path, ContentFinder())
    run = runner.run(situation)
    assert situation.expect.differences(run.result()) == []
    assert run.refusal is None or situation.expect.refused is not None
    assert first_difference(run.recording) is None
