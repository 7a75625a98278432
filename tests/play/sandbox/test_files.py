"""A position that is saved, opened and run gives the same result.

For a longer soak: SANDBOX_GAMES=20 pytest tests/play/sandbox/test_files.py
"""

import os
import shutil
from dataclasses import replace as redraft
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.bots import RandomBot
from game.content.lesson import read_lesson
from game.content.muster import muster
from game.content.scenario import Force, Scenario
from game.content.shelf import Kind, Shelf
from game.content.situation import read_situation
from game.play import runner
from game.play.headers import header_of
from game.play.match import Match
from game.play.sandbox import Draft, Trial, hindrance_to_editing, opening_draft, read_draft
from game.play.sandbox.draft import draft_from_game
from game.play.sandbox.files import write_draft
from game.recording.timeline import Timeline
from game.rules.answers import Activate, Avoid, Charge, Faces, Pass
from game.rules.campaign.carry import next_encounter
from game.rules.dice import Dice, Throw
from game.rules.memories import FF, Hardship, Source
from game.rules.sides import Side
from game.rules.state import Module, Status

SHELF = Shelf()
WARBANDS, MAPS = list(SHELF.list(Kind.WARBAND)), ["green", "field", "meadow"]
RULES = {
    "core": {},
    "withdrawal": {"modules": (Module.WITHDRAWAL,), "avoidable": True},
    "fight-or-flight": {"modules": (Module.FIGHT_OR_FLIGHT,)},
    "both": {"modules": tuple(Module), "hardship": Hardship(3, 1, -1)},
}


def random_game(seed, rules, after=None):
    red, blue = map(Force, Random(seed).sample(WARBANDS, 2))
    mustered = muster(Scenario("Random", MAPS[seed % 3], red, blue, **RULES[rules]), SHELF)
    header = header_of(mustered, Dice(seed))
    if after is not None:
        header = replace(header, start=next_encounter(after, header.start))
    match, bot = Match.begin(header, None), RandomBot(seed)
    while match.decision is not None:
        answer = bot.choose(match.controller)
        match.answer(Pass(answer.who) if isinstance(answer, Avoid) else answer)
    return match


def between_turns(match):
    states = [state for _, state in Timeline(match.recording).steps if state.outcome is None]
    return [state for state in states if not hindrance_to_editing(state)]


def reread(draft, folder, shelf=SHELF):
    write_draft(draft, folder / "saved.toml", shelf)
    return read_situation(folder / "saved.toml", shelf)


def play_on(trial, chance, choices):
    bot = RandomBot(chance.randrange(1000))
    while trial.decision is not None:
        asked = trial.decision
        if isinstance(asked, Throw):
            faces = tuple(chance.randint(1, asked.sides) for _ in range(asked.count))
            trial.answer(Faces(asked.side, faces))
        # The runner does not stop to ask about a Soul die alone.
        elif choices > 0 or asked.only_offer is not None:
            trial.answer(bot.choose(trial.controller))
            choices -= 1
            if chance.random() < 0.05:
                trial.undo()
        else:
            return


def check_game(seed, rules, folder):
    chance, match = Random(seed), random_game(seed, rules)
    states = between_turns(match)
    if rules == "both":
        states += between_turns(random_game(seed, rules, after=match.state))
    for state in states[seed % 3 :: 3]:
        assert reread(Draft(replace(state, dice_rolled=0)), folder).state == replace(
            state, dice_rolled=0
        )
    for state, dice in zip(chance.sample(states, 2), (Dice(seed), Dice(None)), strict=True):
        trial = Trial(draft_from_game(match.header, state, dice, SHELF))
        play_on(trial, chance, chance.choice([3, 12, 60]))
        situation = reread(trial.draft, folder)
        done = runner.run(situation)
        assert done.refusal is None
        if situation.script:
            assert list(done.recording.events()) == list(trial.recording.events())
            assert situation.expect.differences(done.result()) == []
            assert Trial(read_draft(situation.path, SHELF)[0]).state == trial.state


@pytest.mark.parametrize("seed", range(int(os.environ.get("SANDBOX_GAMES", "1"))))
@pytest.mark.parametrize("rules", RULES)
def test_a_moment_of_a_random_game_reads_back_and_plays_the_same(rules, seed, tmp_path):
    check_game(seed, rules, tmp_path)


def test_what_random_games_seldom_reach_reads_back_too(tmp_path):
    state = replace(opening_draft().state, modules=tuple(Module))
    a, b, c = state.miniatures.values()
    d = replace(c, id="zoë.2", name="Zoë", at=(3.0, 3.0))
    skill = next(s for m in state.miniatures.values() for s in m.profile.skills)
    held = FF(3, Source.CONTROL, None, b.id), FF(9, Source.FATIGUE)
    archer = replace(b.profile, sculpt="swordsman", range=0.5, name='<b>Zoë</b> "../x"\\')
    state = state.having(
        replace(a, ff=held, profile=replace(a.profile, vitality=3), damage=2, has_fallen=True),
        replace(b, profile=archer, under=(skill,), cast=(skill.id,), withdrew=True, guard=a.id),
        replace(c, at=None, status=Status.INCAPACITATED),
        replace(d, status=Status.DEAD, has_fallen=True),
    )
    state = replace(state, avoidable=True, avoiding=Side.BLUE, surprised=(Side.RED,), dice_rolled=0)
    assert reread(Draft(state), tmp_path).state == state


@pytest.mark.parametrize("fate", ["kept", "deleted", "changed"])
def test_a_file_stands_without_its_map(fate, tmp_path, home):
    shelf, path = Shelf(home), home / "maps" / "mine.tmx"
    shutil.copytree(Kind.MAP.built_in / "tilesets", home / "maps" / "tilesets")
    shutil.copy(shelf.find(Kind.MAP, "field"), path)
    (tmp_path / "s.toml").write_text(
        'map = "mine"\n[miniatures]\na = { side = "red", at = [1, 1], profile = "reavers/raider" }'
    )
    draft, _ = read_draft(tmp_path / "s.toml", shelf)
    write_draft(draft, tmp_path / "saved.toml", shelf)
    if fate == "deleted":
        path.unlink()
    elif fate == "changed":
        shutil.copy(shelf.find(Kind.MAP, "ruin"), path)
    again, notices = read_draft(tmp_path / "saved.toml", shelf)
    assert again.state == draft.state
    assert (again.map is not None, not notices) == (fate == "kept",) * 2
    assert "reavers" not in (tmp_path / "saved.toml").read_text()


def test_a_file_reads_as_a_person_would_write_it(tmp_path):
    trial = Trial(redraft(opening_draft(), dice=Dice(5, (2,))))
    trial.answer(Charge("raider", "scout", (20.12345678, 17)))
    write_draft(trial.draft, tmp_path / "s.toml", SHELF)
    lines = (tmp_path / "s.toml").read_text().splitlines()
    for line in ("dice = [2]", "at = [11, 18]", '  "raider charge scout at 20.123,17",'):
        assert line in lines
    assert not any("activate" in line for line in lines)


def test_a_listed_die_that_is_too_high_does_not_spoil_the_file(tmp_path):
    trial = Trial(redraft(opening_draft(), dice=Dice(0, (9,))))
    trial.answer(Charge("raider", "scout"))
    assert isinstance(trial.decision, Throw)
    assert runner.run(reread(trial.draft, tmp_path)).refusal is None


def test_a_script_that_fails_still_opens_its_position(tmp_path):
    path = tmp_path / "s.toml"
    two = '[miniatures]\na = { side = "red", at = [1, 1] }\nb = { side = "blue", at = [30, 30] }'
    path.write_text(f'script = ["a attack b"]\n{two}')
    draft, notices = read_draft(path, SHELF)
    assert "line 1 is refused" in notices[0]
    assert Trial(draft).recording.plays[-1].answer == Activate("a")


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[2].glob("situations/**/*.toml"))[::20]
)
def test_a_written_situation_keeps_its_position(path, tmp_path):
    draft, _ = read_draft(path, SHELF)
    assert reread(Trial(draft).draft, tmp_path).state == read_lesson(path, SHELF).situation.state
