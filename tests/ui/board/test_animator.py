import pytest

from game.play.narration import narrate
from game.rules.events import EVENTS, fold
from game.rules.events.movement import Fled, Moved
from game.rules.events.rounds import InitiativeWon, Rolled, StepBegan
from game.rules.events.withdrawal import FreeAttack, Withdrew
from game.rules.state import Module
from game.ui.board import animations, marks
from game.ui.board.animator import Animator
from game.ui.sound import Cue
from tests.ui.board.games import random_game, situation

BOOKKEEPING = {
    *("advanced", "funded", "recruited"),
    *("step-began", "souls-changed", "initiative-won", "order-set", "mode-changed", "turn-passed"),
    *(
        "answered",
        "shot-at",
        "skill-lasts",
        "skill-ended",
        "move-declared",
        "held",
        "fatigued",
        "swapped",
    ),
    *("carried", "unstrained"),
}


def until(events, kind):
    return next(n for n, event in enumerate(events) if isinstance(event, kind))


def labels(animator):
    return [f"{m.strong} {m.text}" for m in animator.marks() if isinstance(m, marks.Label)]


def test_every_kind_of_event_is_animated_or_known_to_be_bookkeeping():
    unseen = {
        kind.__struct_config__.tag for kind in EVENTS if kind not in {*animations.SECONDS, Moved}
    }
    assert unseen == BOOKKEEPING


@pytest.mark.parametrize("modules", [(), tuple(Module)])
def test_the_state_is_always_the_fold_of_the_finished_events(modules):
    header, events = random_game(modules=modules)
    animator = Animator(header.start)
    animator.play(events)
    state, folded = header.start, 0
    while animator.busy:
        animator.update(0.31)
        state, folded = fold(state, events[folded : animator.moment]), animator.moment
        assert animator.state == state
        assert set(animator.poses()) <= set(state.miniatures)
    assert folded == len(events)
    assert [each.sentence for each in animator.story.told()] == list(narrate(header.start, events))


def test_a_move_is_folded_only_when_it_has_been_walked():
    header, events = situation("core/flee-escapes")
    move = events[until(events, Moved)]
    animator = Animator(header.start)
    animator.play([move])
    animator.update(animations.seconds(move) / 2)
    assert animator.state[move.who].at == move.path[0]
    assert animator.poses()[move.who].at not in (move.path[0], move.path[-1])
    animator.update(animations.seconds(move))
    assert (animator.state[move.who].at, animator.busy) == (move.path[-1], False)


def test_neither_the_frame_rate_nor_the_speed_changes_what_happens():
    header, events = situation("core/flee-is-caught")

    def heard(dt, speed):
        cues = []
        animator = Animator(header.start, cues.append)
        animator.play(events)
        for _ in range(round(4 / dt / speed)):
            animator.update(dt * speed)
        return cues, animator.moment

    assert heard(1 / 60, 1) == heard(0.5, 1) == heard(0.1, 4)
    assert heard(0.5, 1)[0][:3] == [Cue.SELECT, Cue.CHARGE, Cue.DICE]


def test_skipping_is_silent_and_ends_where_playing_would():
    header, events = situation("core/flee-is-caught")
    cues = []
    animator = Animator(header.start, cues.append)
    animator.play(events)
    animator.skip()
    assert (animator.state, animator.animating, cues) == (fold(header.start, events), False, [])


def test_a_jump_shows_what_playing_would_whichever_way_it_goes():
    header, events = random_game()
    animator = Animator(header.start)
    for moment in (300, 20, 21, len(events), 0, 150):
        fresh = Animator(header.start)
        fresh.play(events[:moment])
        fresh.skip()
        animator.play(events[animator.moment :])
        animator.jump(header.start, events[:moment])
        assert (animator.state, animator.story, animator.action) == (
            fresh.state,
            fresh.story,
            fresh.action,
        )
        assert not animator.busy


def test_other_events_after_an_undo_replace_the_old_ones():
    (header, caught), (_, escapes) = map(situation, ("core/flee-is-caught", "core/flee-escapes"))
    animator = Animator(header.start)
    animator.jump(header.start, caught)
    animator.jump(header.start, escapes)
    assert [each.sentence for each in animator.story.told()] == list(narrate(header.start, escapes))


def test_a_charge_keeps_its_marks_and_dice_until_it_is_settled():
    header, events = situation("core/flee-is-caught")
    leg = events[until(events, Moved)]
    animator = Animator(header.start)
    animator.jump(header.start, events[: until(events, Fled) + 2])
    assert labels(animator) == [f"{leg.cost:g}″ advanced", f"{leg.allowance - leg.cost:g}″ left"]
    assert [roll.rule for roll in animator.rolls] == ["charge.distance", "flee.distance"]
    animator.jump(header.start, events)
    assert labels(animator) == []
    assert list(animator.rolls) == [e for e in events if isinstance(e, Rolled) and e.target]


def game_with_a_free_attack(seeds):
    games = (random_game("skirmish", tuple(Module), seed) for seed in seeds)
    return next(game for game in games if any(isinstance(e, FreeAttack) for e in game[1]))


@pytest.mark.parametrize("seeds", [range(0, 20, 2), range(1, 20, 2)])
def test_the_tray_never_mixes_a_roll_with_those_of_an_earlier_action(seeds):
    header, events = game_with_a_free_attack(seeds)
    animator, since = Animator(header.start), []
    for event in events:
        animator.play([event])
        animator.skip()
        if isinstance(event, StepBegan | Withdrew):
            since = []
        elif isinstance(event, Rolled):
            since.append(event)
            assert all(roll in since for roll in animator.rolls)
        elif isinstance(event, InitiativeWon):
            assert [roll.rule for roll in animator.rolls] == ["round.initiative"] * 2
            assert animator.action.attack is None
