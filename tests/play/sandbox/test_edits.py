"""Whatever is edited, the position stays one that a file can hold."""

import threading
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.situation import Start, read_situation
from game.content.warband import read_warband
from game.play.checking import check
from game.play.sandbox import (
    Draft,
    InvalidEdit,
    Sandbox,
    SandboxMatch,
    edits,
    game,
    opening_draft,
    terrain,
)
from game.play.sandbox.file_watcher import FileWatcher
from game.play.sandbox.snapping import snapped
from game.rules.effects.control import Control
from game.rules.effects.fly import Fly
from game.rules.modules import position_of
from game.rules.profile import Aim, Skill, Use
from game.rules.sides import Side
from game.rules.state import Module
from game.table import Piece, Terrain
from tests.rules.scripted import blue, red, situation

FINDER = ContentFinder()
PROFILES = {
    key: profile
    for path in FINDER.list(ContentKind.WARBAND).values()
    for key, profile in read_warband(path).profiles.items()
}


def random_edit(state, chance):
    def spot():
        return chance.randint(-10, 370) / 10, chance.randint(-10, 370) / 10

    m = chance.choice(list(state.miniatures.values()))
    recruit = edits.recruit(
        state, *chance.choice(list(PROFILES.items())), chance.choice(list(Side))
    )
    outline = terrain.outline_through([spot() for _ in range(chance.randint(2, 4))])
    by_ff = Module.FIGHT_OR_FLIGHT in state.modules
    harmed = (
        edits.with_ff(m, chance.randint(0, 5)) if by_ff else replace(m, wounds=chance.randint(0, 1))
    )
    return chance.choice(
        [
            lambda: edits.put(state, replace(recruit, at=spot())),
            lambda: edits.put(state, edits.on_side(replace(m, at=spot()), m.side.other)),
            lambda: edits.put(state, harmed),
            lambda: edits.with_profile(state, m.id, replace(m.profile, wounds=2, vitality=1)),
            lambda: edits.without(state, m.id) if len(state.miniatures) > 2 else state,
            lambda: terrain.with_piece(state, Piece(chance.choice(list(Terrain)), outline)),
            lambda: terrain.with_point(state, spot(), Side.BLUE),
            lambda: game.with_avoid(state, not state.avoidable),
            lambda: game.in_round(state, chance.randint(1, 3), 2),
            lambda: game.beginning(state, chance.choice([Start.TURN, Start.ROUND])),
        ]
    )()


@pytest.mark.parametrize("seed", range(2))
def test_any_edits_save_and_read_back(seed, tmp_path):
    chance, sandbox = Random(seed), Sandbox(opening_draft(), FINDER)
    sandbox.change(terrain.on_map(sandbox.draft, None)[0])
    for step in range(120):
        with suppress(InvalidEdit):
            sandbox.edit(random_edit(sandbox.state, chance))
        if step % 10 == 0:
            module = chance.choice(list(Module))
            sandbox.change(
                game.with_module(sandbox.draft, module, module not in sandbox.state.modules)
            )
        if step % 12 == 0:
            sandbox.save(tmp_path / "s.toml")
            assert read_situation(tmp_path / "s.toml", FINDER).state == sandbox.state
            assert sandbox.draft.hindrance or SandboxMatch(sandbox.draft).recording.plays


def test_a_skill_comes_back_with_its_module():
    draft = game.with_module(opening_draft(), Module.FIGHT_OR_FLIGHT, True)
    sandbox = Sandbox(draft, FINDER)
    binder = edits.recruit(sandbox.state, "binder", PROFILES["binder"], Side.RED)
    sandbox.edit(edits.put(sandbox.state, replace(binder, at=(3.0, 3.0))))
    off = game.with_module(sandbox.draft, Module.FIGHT_OR_FLIGHT, False)
    assert len(off.state["binder"].profile.skills) < len(binder.profile.skills)
    assert game.with_module(off, Module.FIGHT_OR_FLIGHT, True).state == sandbox.state


@pytest.mark.parametrize("on", [False, True])
def test_an_edit_of_skills_outlasts_a_change_of_modules(on):
    wings = Skill("Wings", (Fly(),))
    bind = Skill("Bind", (Control(),), use=Use.ACTION, cost=1, aim=Aim.ENEMY, range=6.0)
    sandbox = Sandbox(game.with_module(opening_draft(), Module.FIGHT_OR_FLIGHT, True), FINDER)
    id = next(iter(sandbox.state.miniatures))

    def give(*skills):
        profile = replace(sandbox.state[id].profile, skills=skills)
        sandbox.edit(edits.with_profile(sandbox.state, id, profile))

    give(bind, Skill("Old", ()))
    sandbox.change(game.with_module(sandbox.draft, Module.FIGHT_OR_FLIGHT, on))
    give(wings)
    sandbox.change(game.with_module(sandbox.draft, Module.FIGHT_OR_FLIGHT, not on))
    sandbox.change(game.with_module(sandbox.draft, Module.FIGHT_OR_FLIGHT, True))
    assert sandbox.state[id].profile.skills == ((wings,) if on else (bind, wings))


def entangled():
    """Each miniature bears a mark of one module."""
    held = [{"aimline": 1, "source": "control", "controller": "a"}]
    state = situation(
        a=red(5, profile="hollow/binder"),
        b=blue(15, withdrew=True, fled=True, guard="a", ff=held, damage_taken=1),
        modules=list(Module),
    ).state
    return state.changing("a", cast=tuple(s.id for s in state["a"].profile.skills if s.cost))


@pytest.mark.parametrize("module", Module)
def test_a_module_that_is_switched_off_leaves_nothing_for_check_to_refuse(module, tmp_path):
    off = game.with_module(Draft(entangled()), module, False)
    Sandbox(off, FINDER).save(tmp_path / "s.toml")
    assert check(tmp_path / "s.toml").startswith("a situation")


def test_nobody_guards_against_or_is_held_by_one_that_has_joined_its_side():
    state = entangled()
    state = edits.put(state, edits.on_side(state["a"], Side.BLUE))
    assert (state["b"].guard, state["b"].ff) == (None, ())


def test_a_base_snaps_into_contact_with_two_at_once():
    state = opening_draft().state.changing("spearman", at=(21.0, 19.5))
    position = position_of(state)
    at = snapped(position.table, state["raider"], (20.2, 18.8))
    assert position.enemies_touching("raider", at) == ["scout", "spearman"]


def test_the_watcher_wakes_its_owner_when_the_file_is_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("game.play.sandbox.file_watcher.INTERVAL", 0.01)
    path, woken = tmp_path / "a.tmx", threading.Event()
    watcher = FileWatcher(woken.set)
    assert not watcher.changed(path)
    path.write_text("saved")
    assert woken.wait(30) and watcher.changed(path) and not watcher.changed(path)
    watcher.close()
