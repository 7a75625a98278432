import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.analysis.bots.random_bot import RandomBot
from game.content.finder import ContentFinder, ContentKind
from game.content.problems import BadFile
from game.play import campaign as campaign_module
from game.play.campaign import Campaign
from game.play.checking import check
from game.play.folders import Folder
from game.play.saved_campaign import read_saved
from game.play.unfinished import latest_unfinished, saved_campaigns
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.recording.writing import Writer
from game.rules.campaign.carry import carried_over, points
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Module, Status
from tests.play.campaigns import begin, fight, finish, some_answer, write_road
from tests.recording.games import finished, saved


@pytest.fixture
def road(tmp_path):
    return write_road(tmp_path)


@pytest.mark.parametrize("seed", range(3))
def test_a_random_campaign_verifies_and_carries_its_warbands(seed):
    campaign = begin(ContentFinder().find(ContentKind.CAMPAIGN, "the-abbey-bell"), 10 * seed)
    bot = RandomBot(seed)
    while not campaign.saved.over:
        match = campaign.enter()
        while match.decision is not None:
            match.answer(match.decision.side, bot.choose(match.controller))
        campaign.move_on()
    campaign.close()
    recordings = [read_recording(campaign.recording_of(n)).recording for n in range(3)]
    assert [first_difference(each) for each in recordings] == [None] * 3
    assert [each.state.outcome for each in recordings] == read_saved(campaign.path).outcomes
    starts = [each.header.start for each in recordings]
    assert all(start.modules == tuple(Module) for start in starts)
    assert [start.avoidable for start in starts] == [True, True, False]
    assert [start.hardship is None for start in starts] == [False, False, True]
    for last, start in zip(recordings, starts[1:], strict=False):
        assert list(start.miniatures.values()) == [
            *map(carried_over, last.state.miniatures.values())
        ]
    assert latest_unfinished() is None


def test_a_kill_before_or_inside_any_write_loses_nothing(road, home, tmp_path, monkeypatch):
    campaign, cuts = begin(road), []

    def cut():
        cuts.append(shutil.copytree(home, tmp_path / f"cut-{len(cuts)}"))

    def cutting_before(write):
        return lambda *given: (cut(), write(*given))[1]

    with monkeypatch.context() as patch:
        patch.setattr(Writer, "write", cutting_before(Writer.write))
        saving = cutting_before(campaign_module.write_atomically)
        patch.setattr(campaign_module, "write_atomically", lambda *given: (saving(*given), cut()))
        whole = finish(campaign)
    # And in the middle of a header, and of the last line, of each recording.
    for folder in [each for each in cuts if not read_saved(next(each.glob("*/*.json"))).over][::9]:
        for keep in (40, -9):
            torn = shutil.copytree(folder, tmp_path / f"{folder.name}-torn{keep}")
            name = read_saved(next(torn.glob("*/*.json"))).encounter.recording
            if name and (path := torn / "recordings" / name).exists():
                path.write_bytes(path.read_bytes()[:keep])
                cuts.append(torn)
    assert len(cuts) > 40
    for folder in cuts:
        monkeypatch.setenv("STAND_OR_FLEE_HOME", str(folder))
        (path,) = saved_campaigns()
        assert read_saved(path).over or latest_unfinished().path == path
        # Each encounter that is yet to start gets fresh dice. Here they happen to be the same.
        monkeypatch.setattr(campaign_module, "_with_fresh_dice", lambda encounter: encounter)
        again = finish(Campaign.resume(path))
        assert (again.outcomes, again.miniatures) == (whole.outcomes, whole.miniatures)
        assert latest_unfinished() is None


def test_it_resumes_at_the_same_decision_once_its_files_are_gone(road):
    campaign = begin(road)
    fight(match := campaign.enter())
    match.answer(match.decision.side, some_answer(match))
    campaign.close()
    shutil.rmtree(road.parent)
    again = Campaign.resume(campaign.path)
    assert (again.state, again.match.decision.question) == (match.state, match.decision.question)
    assert finish(again).over


@pytest.mark.parametrize(
    "spoil",
    [Path.unlink, lambda path: path.write_text(""), lambda path: saved(finished(), path)],
    ids=["deleted", "emptied", "replaced"],
)
def test_a_lost_recording_restarts_its_encounter_with_fresh_dice(road, spoil):
    campaign = begin(road)
    fight(campaign.enter())
    seen = {campaign.match.recording.dice}
    for _ in range(2):
        campaign.close()
        spoil(campaign.recording_of(0))
        campaign = Campaign.resume(campaign.path)
        assert campaign.state.outcome is None and "fresh dice" in campaign.notices[0]
        assert campaign.match.recording.dice not in seen
        seen.add(campaign.match.recording.dice)
    campaign.close()


def test_typed_dice_stay_typed_when_an_encounter_restarts(road):
    campaign = begin(road, typed_dice=True)
    campaign.enter()
    campaign.close()
    campaign.recording_of(0).unlink()
    with closing(Campaign.resume(campaign.path)) as again:
        assert again.match.recording.dice.seed is None


def test_a_recording_deleted_while_the_campaign_is_open_is_written_again(road):
    campaign = begin(road)
    fight(match := campaign.enter())
    match.close()
    campaign.recording_of(0).unlink()
    assert campaign.enter().state == match.state and not campaign.unsaved
    campaign.close()
    with closing(Campaign.resume(campaign.path)) as again:
        assert again.state == match.state


@pytest.mark.parametrize("begun", [False, True])
def test_a_copy_made_by_hand_shows_none_of_the_originals_dice(road, tmp_path, begun):
    def dice_to_come(campaign):
        return {campaign.enter().recording.dice, *(e.dice for e in campaign.saved.encounters[1:])}

    with closing(begin(road)) as original:
        if begun:
            original.enter()
        copies = [shutil.copy(original.path, tmp_path / f"copy-{n}.json") for n in range(2)]
        seen = dice_to_come(original)
        for path in copies:
            with closing(Campaign.resume(path)) as copy:
                assert seen.isdisjoint(dice_to_come(copy))
                seen |= dice_to_come(copy)


def test_a_campaign_whose_file_is_deleted_is_unsaved_until_it_is_saved_elsewhere(road, tmp_path):
    with closing(begin(road)) as campaign:
        campaign.path.unlink()
        assert campaign.unsaved
        campaign.save_as(tmp_path / "copy.json")
        assert not campaign.unsaved
        assert read_saved(tmp_path / "copy.json") == campaign.saved


def test_it_follows_an_encounter_that_is_saved_elsewhere(road, tmp_path):
    campaign = begin(road)
    campaign.enter().save_as(tmp_path / "stick" / "game.jsonl")
    fight(campaign.match)
    campaign.close()
    again = Campaign.resume(campaign.path)
    assert again.state == campaign.state
    again.close()


def test_several_are_kept_and_each_opens_in_one_window(road):
    first, second = begin(road), begin(road)
    assert set(saved_campaigns()) == {first.path, second.path} and first.path != second.path
    with pytest.raises(BadFile, match="another window"):
        Campaign.resume(first.path)
    assert latest_unfinished() is None
    first.close()
    assert latest_unfinished().path == first.path
    second.close()


def test_a_side_that_can_field_nobody_forfeits_and_then_recruits(road):
    campaign = begin(road)
    left = {
        id: replace(m, status=Status.DEAD) if m.side is Side.BLUE else m
        for id, m in campaign.saved.miniatures.items()
    }
    campaign.saved = replace(campaign.saved, miniatures=left)
    ended = finish(campaign)
    forfeits = [outcome.ending is Ending.FORFEIT for outcome in ended.outcomes]
    assert forfeits == [True, False, False] and points(ended.outcomes[0]) == Tally(3, 0)


def test_play_goes_on_when_nothing_can_be_saved_and_can_be_saved_elsewhere(road, home, tmp_path):
    Folder.CAMPAIGNS.path.touch()
    Folder.RECORDINGS.path.touch()
    campaign = begin(road)
    fight(campaign.enter())
    assert campaign.unsaved and "cannot be saved" in campaign.notices[0]
    campaign.save_as(tmp_path / "stick" / "road.json")
    assert not campaign.unsaved
    campaign.close()
    again = Campaign.resume(tmp_path / "stick" / "road.json")
    assert again.state == campaign.state
    again.close()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:200], "is damaged"),
        (lambda text: text.replace('"format":2', '"format":3'), "Update the game"),
        (lambda text: text.replace("stand-or-flee campaign", "diary"), "not a saved campaign"),
        (lambda text: text.replace('"width":24', '"width":-24'), "size"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(road, spoil, words):
    campaign = begin(road)
    campaign.close()
    assert "Short road" in check(campaign.path)
    campaign.path.write_text(spoilt := spoil(campaign.path.read_text()))
    with pytest.raises(BadFile, match=words):
        Campaign.resume(campaign.path)
    assert campaign.path.read_text() == spoilt


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Home", map = "green"', '"Home", map = "gren"', r'encounters\[3\].map.*"green"'),
        ('"Home",', '"Home", hardship = { fatigue = 1 },', "last encounter"),
        ("weather", "wether", 'Did you mean "weather"'),
    ],
)
def test_a_bad_campaign_file_names_its_problem(road, old, new, words):
    assert "Short road" in check(road)
    road.write_text(road.read_text().replace(old, new))
    with pytest.raises(BadFile, match=words):
        check(road)
