"""What the table and the log say without being asked."""

from itertools import combinations

import pygame
import pytest

from game.rules.events.rounds import Activated, StepBegan
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Mode
from game.table import CONTROL_POINT_RADIUS
from game.ui.art.bases import base
from game.ui.board import miniatures
from game.ui.board.board import Board
from game.ui.board.last_move import last_move_marks
from game.ui.board.marks import Arrow, Callout, Origin
from game.ui.board.placing import Disc, beside_disc, covered
from game.ui.kit import Box, Canvas
from tests.play.test_exchanges import GAMES, moments
from tests.ui.board.games import TableOnlyScreen, situation


def round_three():
    """A shipped game's recording, and its moments at the start of each turn of round 3."""
    recording, found = moments(GAMES[1])
    turns = [
        n for n, (_, e, state) in enumerate(found) if isinstance(e, Activated) and state.round == 3
    ]
    assert all(isinstance(found[n - 1][1], StepBegan) for n in turns[:3])
    return recording, turns


def show(driver, turn=2):
    recording, turns = round_three()
    events = list(recording.events())[: turns[turn]]
    return driver.open(TableOnlyScreen(driver.app, recording.header, events)).view


def drawn(state, size):
    canvas, board = Canvas(pygame.Surface((size, size), 0, 32)), Board()
    board.draw(canvas, canvas.box, state)
    return canvas, board


def test_plates_in_a_packed_melee_hide_neither_a_figure_nor_each_other():
    discs = [
        Disc((200 + 23 * x + 11.5 * (y % 2), 200 + 20 * y), 11.5)
        for x in range(3)
        for y in range(3)
    ]
    plates = []
    for disc in discs:
        plates.append(beside_disc(disc, (18, 18), tuple(discs), tuple(plates), Box(0, 0, 500, 500)))
    assert not any(covered(one, [other]) for one, other in combinations(plates, 2))
    assert min(disc.gap_to(plate) for disc in discs for plate in plates) > -2.5


def test_every_standing_miniature_has_its_health_beside_it():
    _, turns = round_three()
    state = moments(GAMES[1])[1][turns[2]][2]
    canvas, board = drawn(state, 830)
    for miniature in (m for side in Side for m in state.standing(side)):
        disc = Disc(board.camera.to_screen(miniature.at), miniature.radius * board.camera.zoom)
        near = [each.text for each in canvas.written if disc.gap_to(each.box) < 30]
        assert str(position_of(state).wounds_left(miniature.id)) in near


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("pixels", [18, 28, 90])
def test_ready_is_told_from_spent_without_colour(side, pixels):
    def bright(aggressive):
        grey = pygame.transform.grayscale(base(side, pixels, aggressive))
        lit = (pygame.surfarray.array_red(grey) > 190) & (pygame.surfarray.array_alpha(grey) > 128)
        return lit.sum()

    assert bright(True) > bright(False) + 0.08 * pixels**2


@pytest.mark.parametrize(("size", "tokens"), [(680, True), (1020, False)])
def test_a_token_stands_in_only_for_a_sculpt_too_small_to_tell(monkeypatch, size, tokens):
    state = situation("core/flee-is-caught")[0].start
    asked, real = [], miniatures.role_token
    monkeypatch.setattr(miniatures, "role_token", lambda *a: asked.append(a) or real(*a))
    drawn(state.changing(next(iter(state.miniatures)), mode=Mode.DEFENSIVE), size)
    assert {aggressive for *_, aggressive in asked} == ({True, False} if tokens else set())


def test_each_control_point_says_who_holds_it_and_both_tallies(driver):
    view = show(driver)
    state = view.animator.state
    markers = list(mission_of(state).markers(position_of(state)))
    assert any(marker.tally.red or marker.tally.blue for marker in markers)
    for marker in markers:
        disc = Disc(view.camera.to_screen(marker.at), CONTROL_POINT_RADIUS * view.camera.zoom)
        near = "|".join(each.text for each in driver.ui.written if disc.gap_to(each.box) < 90)
        holder = f"{marker.owner.upper()} HOLDS" if marker.owner else "UNCLAIMED"
        assert f"{holder}|{marker.tally.red}|{marker.tally.blue}" in near


def test_the_other_sides_last_move_is_drawn_and_named_on_the_table_and_in_the_log(driver):
    animator = show(driver).animator
    state, move = animator.state, animator.story.last_move(animator.state)
    other = state.turn.other
    assert {f"{other.upper()}’S LAST MOVE", move.headline} <= set(driver.texts())
    assert f"{other.label}’s last move: {move.summary}" in driver.texts()


@pytest.mark.parametrize("turn", range(3))
def test_a_callout_at_the_last_mover_keeps_off_the_name_of_its_move(driver, turn):
    animator = show(driver, turn).animator
    move = animator.story.last_move(animator.state)
    canvas = Canvas(pygame.Surface((680, 680), 0, 32))
    callouts = [Callout(move.actor.at, f"{n}″ to contact", "#FFFFFF", clear=1) for n in range(3)]
    Board().draw(canvas, canvas.box, animator.state, callouts, animator)
    boxes = {each.text: each.box for each in canvas.written}
    assert not covered(boxes[move.headline], [boxes[each.text] for each in callouts])


def test_a_charge_leaves_its_start_its_path_and_the_flight_from_it(driver):
    header, events = situation("core/flee-is-caught")
    animator = driver.open(TableOnlyScreen(driver.app, header, events)).view.animator
    move = next(each for each in animator.story.exchanges if each.actor)
    assert "charges" in move.headline and ", who flees, is caught and " in move.summary
    marks = list(last_move_marks(move, animator.state))
    path = next(m.path for m in marks if isinstance(m, Arrow) and m.line == "solid")
    assert (path[0], path[-1]) == (move.actor.at, animator.state[move.actor.id].at)
    assert len([mark for mark in marks if isinstance(mark, Origin)]) == 2


@pytest.mark.parametrize("how", ["mouse", "hotkey", "focus"])
def test_an_exchange_opens_to_its_dice_and_rule_ids_and_shuts_again(driver, how):
    header, events = situation("core/flee-is-caught")
    story = driver.open(TableOnlyScreen(driver.app, header, events)).view.animator.story
    move = next(each for each in story.exchanges if each.actor)
    first = move.told[0].sentence

    def toggle():
        if how == "mouse":
            driver.click(move.summary)
        elif how == "hotkey":
            driver.press("j")
        else:
            driver.tab_to("Battle log")
            driver.press("home", "enter")

    assert not driver.sees(" rolls ")
    toggle()
    assert driver.sees(" rolls ") and driver.sees(f"{first.text}  {first.rule}")
    toggle()
    assert not driver.sees(" rolls ")
