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
from game.content.finder import ContentFinder, ContentKind
from game.content.lesson import read_lesson
from game.content.scenario import Force, Scenario
from game.content.scenario_loading import load_scenario
from game.content.situation import read_situation
from game.play import runner
from game.play.headers import header_of
from game.play.match import Match
from game.play.sandbox import Draft, SandboxMatch, hindrance_to_editing, opening_draft, read_draft
from game.play.sandbox.draft import draft_from_game
from game.play.sandbox.files import write_draft
from game.recording.timeline import Timeline
from game.rules.answers import Activate, Avoid, Charge, Faces, Pass
from game.rules.campaign.carry import next_encounter
from game.rules.dice import Dice, Throw
from game.rules.memories import FF, Hardship, Source
from game.rules.profile import ActiveSkill
from game.rules.sides import Side
from game.rules.state import Module, Status

FINDER = ContentFinder()
WARBANDS, MAPS = list(FINDER.list(ContentKind.WARBAND)), ["green", "field", "meadow"]
RULES = {
    "core": {},
    "withdrawal": {"modules": (Module.WITHDRAWAL,), "avoidable": True},
    "fight-or-flight": {"modules": (Module.FIGHT_OR_FLIGHT,)},
    "both": {"modules": tuple(Module), "hardship": Hardship(3, 1, -1)},
}


def random_game(seed, rules, after=None):
    red, blue = map(Force, Random(seed).sample(WARBANDS, 2))
    loaded = load_scenario(Scenario("Random", MAPS[seed % 3], red, blue, **RULES[rules]), FINDER)
    header = header_of(loaded, Dice(seed))
    if after is not None:
        header = replace(header, start=next_encounter(after, header.start))
    match, bot = Match.begin(header, None), RandomBot(seed)
    while match.decision is not None:
        answer = bot.choose(match.controller)
        match.answer(match.decision.side, Pass(answer.who) if isinstance(answer, Avoid) else answer)
    return match


def between_turns(match):
    states = [state for _, state in Timeline(match.recording).steps if state.outcome is None]
    return [state for state in states if not hindrance_to_editing(state)]


def reread(draft, folder, finder=FINDER):
    write_draft(draft, folder / "saved.toml", finder)
    return read_situation(folder / "saved.toml", finder)


def play_on(sandbox_match, chance, choices):
    bot = RandomBot(chance.randrange(1000))
    while sandbox_match.decision is not None:
        asked = sandbox_match.decision
        if isinstance(asked, Throw):
            faces = tuple(chance.randint(1, asked.sides) for _ in range(asked.count))
            sandbox_match.answer(sandbox_match.decision.side, Faces(asked.side, faces))
        # The runner does not stop to ask about a Soul die alone.
        elif choices > 0 or asked.only_offer is not None:
            sandbox_match.answer(sandbox_match.decision.side, bot.choose(sandbox_match.controller))
            choices -= 1
            if chance.random() < 0.05:
                sandbox_match.undo()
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
        sandbox_match = SandboxMatch(draft_from_game(match.header, state, dice, FINDER))
        play_on(sandbox_match, chance, chance.choice([3, 12, 60]))
        situation = reread(sandbox_match.draft, folder)
        done = runner.run(situation)
        assert done.refusal is None
        if situation.script:
            assert list(done.recording.events()) == list(sandbox_match.recording.events())
            assert situation.expect.differences(done.result()) == []
            assert SandboxMatch(read_draft(situation.path, FINDER)[0]).state == sandbox_match.state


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
        replace(
            b,
            profile=archer,
            active_skills=(ActiveSkill.of(skill),),
            cast=(skill.id,),
            withdrew=True,
            guard=a.id,
        ),
        replace(c, at=None, status=Status.INCAPACITATED),
        replace(d, status=Status.DEAD, has_fallen=True),
    )
    state = replace(state, avoidable=True, avoiding=Side.BLUE, surprised=(Side.RED,), dice_rolled=0)
    assert reread(Draft(state), tmp_path).state == state


@pytest.mark.parametrize("fate", ["kept", "deleted", "changed"])
def test_a_file_stands_without_its_map(fate, tmp_path, home):
    finder, path = ContentFinder(home), home / "maps" / "mine.tmx"
    shutil.copytree(ContentKind.MAP.built_in / "tilesets", home / "maps" / "tilesets")
    shutil.copy(finder.find(ContentKind.MAP, "field"), path)
    (tmp_path / "s.toml").write_text(
        'map = "mine"\n[miniatures]\na = { side = "red", at = [1, 1], profile = "reavers/raider" }'
    )
    draft, _ = read_draft(tmp_path / "s.toml", finder)
    write_draft(draft, tmp_path / "saved.toml", finder)
    if fate == "deleted":
        path.unlink()
    elif fate == "changed":
        shutil.copy(finder.find(ContentKind.MAP, "ruin"), path)
    again, notices = read_draft(tmp_path / "saved.toml", finder)
    assert again.state == draft.state
    assert (again.map is not None, not notices) == (fate == "kept",) * 2
    assert "reavers" not in (tmp_path / "saved.toml").read_text()


def test_a_file_reads_as_a_person_would_write_it(tmp_path):
    sandbox_match = SandboxMatch(redraft(opening_draft(), dice=Dice(5, (2,))))
    sandbox_match.answer(sandbox_match.decision.side, Charge("raider", "scout", (20.12345678, 17)))
    write_draft(sandbox_match.draft, tmp_path / "s.toml", FINDER)
    lines = (tmp_path / "s.toml").read_text().splitlines()
    for line in ("dice = [2]", "at = [11, 18]", '  "raider charge scout at 20.123,17",'):
        assert line in lines
    assert not any("activate" in line for line in lines)


def test_a_listed_die_that_is_too_high_does_not_spoil_the_file(tmp_path):
    sandbox_match = SandboxMatch(redraft(opening_draft(), dice=Dice(0, (9,))))
    sandbox_match.answer(sandbox_match.decision.side, Charge("raider", "scout"))
    assert isinstance(sandbox_match.decision, Throw)
    assert runner.run(reread(sandbox_match.draft, tmp_path)).refusal is None


def test_a_script_that_fails_still_opens_its_position(tmp_path):
    path = tmp_path / "s.toml"
    two = '[miniatures]\na = { side = "red", at = [1, 1] }\nb = { side = "blue", at = [30, 30] }'
    path.write_text(f'script = ["a attack b"]\n{two}')
    draft, notices = read_draft(path, FINDER)
    assert "line 1 is refused" in notices[0]
    assert SandboxMatch(draft).recording.plays[-1].answer == Activate("a")


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[2].glob("situations/**/*.toml"))[::20]
)
def test_a_written_situation_keeps_its_position(path, tmp_path):
    draft, _ = read_draft(path, FINDER)
    assert (
        reread(SandboxMatch(draft).draft, tmp_path).state
        == read_lesson(path, FINDER).situation.state
    )
