import pygame
import pytest
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.warband import read_warband
from game.recording.lines import Seat
from game.recording.reading import read_recording
from game.rules.events.movement import Fled
from game.rules.memories import FF, Basic, Memory, Source
from game.rules.sides import Side
from game.rules.state import Module
from game.ui.hud.aimlines import next_injury
from game.ui.hud.card import draw_card
from game.ui.hud.reference import LEAST_CARD, Reference
from game.ui.hud.table_view import BannerText
from game.ui.kit import Box
from game.ui.navigation import ToRulebook
from tests.golden.shown import STORED_GAMES
from tests.ui.board.games import TableOnlyScreen, random_game, situation
from tests.ui.driver import Driver


def show(driver, name="core/flee-is-caught", upto=Fled):
    header, events = situation(name)
    end = next((n + 2 for n, event in enumerate(events) if isinstance(event, upto)), None)
    return driver.open(TableOnlyScreen(driver.app, header, events[:end]))


def test_the_column_says_who_decides_in_whose_turn_over_the_dice(driver):
    show(driver).options = {"banner_text": BannerText(Side.BLUE, "Place your fleeing miniature")}
    driver.step()
    assert driver.overflowing() == []
    for words in ("BLUE DECIDES", "It is still Red’s turn", "Red’s charge", "Blue’s flee roll"):
        assert driver.sees(words)


def test_players_are_called_by_their_names(driver):
    header, _ = situation("core/flee-is-caught")
    screen = driver.open(TableOnlyScreen(driver.app, replace(header, red=Seat("<b>Zoë"))))
    screen.options = {"banner_text": BannerText(Side.RED, "Choose")}
    driver.step()
    assert driver.sees("<b>Zoë decides")
    assert not driver.sees("It is still")


def test_a_whole_game_draws_with_no_text_cut_short():
    header, events = random_game("first-game", tuple(Module))
    with Driver((1280, 720)) as driver:
        screen = driver.open(TableOnlyScreen(driver.app, header))
        screen.view.animator.play(events)
        while screen.animating:
            driver.step(0.83)
            assert driver.overflowing() == []
        assert screen.view.animator.state.outcome is not None


def test_a_click_names_the_miniature_and_a_drag_only_pans(driver):
    screen = show(driver)
    camera, who = screen.view.camera, next(iter(screen.view.animator.state.miniatures.values()))
    camera.frame([who.at], at_once=True)
    driver.step()
    x, y = camera.to_screen(who.at)
    driver.drag((x, y), (x - 60, y + 40))
    assert camera.to_screen(who.at) == pytest.approx((x - 60, y + 40), abs=2)
    driver.click((x - 60, y + 40))
    assert [pointer.who for pointer in screen.clicks] == [who.id]


def test_the_wheel_and_the_keys_steer(driver):
    camera = show(driver).view.camera
    whole = camera.zoom
    driver.wheel((600, 400), 3)
    driver.settle()
    middle = camera.to_table((600, 400))
    assert camera.zoom > 1.5 * whole
    driver.press("right")
    driver.settle()
    assert camera.to_table((600, 400))[0] > middle[0]
    driver.press("0")
    driver.settle()
    assert camera.zoom == whole


def test_terrain_is_named_under_a_resting_mouse(driver):
    view = show(driver, "core/obstacle-costs-two").view
    corners = view.animator.state.layout.terrain[0].polygon
    inside = [(2 * corners[0][n] + corners[2][n] * 0.5) / 2.5 for n in (0, 1)]
    driver.hover(view.camera.to_screen(inside))
    assert not driver.sees("Obstacle")
    driver.settle()
    assert driver.sees("Obstacle: 2″ extra to cross")


def test_the_tray_gives_each_bonus_its_reason(driver):
    header, events = situation("core/shot-in-the-open")
    driver.open(TableOnlyScreen(driver.app, header, events))
    assert driver.sees("Bonus: full view, staying still")


def test_the_log_scrolls_back_to_its_first_line(driver):
    header, events = random_game("first-game")
    screen = driver.open(TableOnlyScreen(driver.app, header, events))
    lines = screen.view.animator.story.exchanges
    assert driver.sees(lines[-1].summary)
    assert not driver.sees(lines[0].summary)
    for _ in range(3):
        driver.wheel("Battle log", 999)
    assert driver.sees(lines[0].summary)


def test_a_kept_panel_looks_and_answers_like_a_fresh_one(driver):
    show(driver)
    fresh = pygame.image.tobytes(driver.ui.surface, "RGB"), driver.texts(), driver.labels()
    driver.step()
    assert (
        pygame.image.tobytes(driver.ui.surface, "RGB"),
        driver.texts(),
        driver.labels(),
    ) == fresh
    followed = driver.requests()
    driver.press("j")
    driver.click("flee.distance")
    assert followed == [ToRulebook("flee.distance")]


@pytest.mark.parametrize("box", [Box(0, 0, 280, 470), Box(0, 0, 306, 700)])
def test_every_built_in_profile_fits_its_card(driver, box):
    state = replace(situation("core/flee-is-caught")[0].start, modules=tuple(Module))
    id, heights, card = next(iter(state.miniatures)), [], [state]
    driver.show(lambda ui: heights.append(draw_card(ui, box, card[0], id)))
    for path in ContentFinder().list(ContentKind.WARBAND).values():
        for profile in read_warband(path).profiles.values():
            card[0] = state.changing(id, profile=profile, name=f"{profile.name} 2")
            driver.step()
            assert driver.overflowing() == []
    assert max(heights) <= box.h


def test_each_card_is_scrolled_by_itself(driver):
    state = replace(situation("core/flee-is-caught")[0].start, modules=tuple(Module))
    one, other, *_ = state.miniatures
    shown = [other]
    driver.show(lambda ui: draw_card(ui, Box(0, 0, 306, 290), state, shown[0]))

    def picture_of(id):
        shown[0] = id
        driver.hover((900, 600))
        return pygame.image.tobytes(driver.ui.surface.subsurface(0, 0, 306, 290), "RGB")

    others, unscrolled = picture_of(other), picture_of(one)
    driver.wheel("Card", -1)
    assert picture_of(one) != unscrolled
    assert picture_of(other) == others


def test_the_card_says_what_replaced_a_memory_and_shows_the_working_pool(driver):
    state = situation("fight-or-flight/six-damage-is-two-injuries")[0].start
    who = next(iter(state.miniatures.values()))
    profile = replace(who.profile, memories=(Memory(Basic.PROWESS, 3),), vitality=3)
    point = FF(3, Source.STRAIN, "prowess 1")
    state = state.changing(who.id, profile=profile, ff=(point,), damage=4)
    driver.show(lambda ui: draw_card(ui, Box(0, 0, 306, 700), state, who.id))
    pool = profile.aggressive
    assert driver.sees("Strain took Prowess")
    assert driver.sees("4 · next injury at 7")
    assert driver.sees(f"{pool.dice - 1} / {pool.target}+")


@pytest.mark.parametrize(("damage", "total"), [(0, 3), (2, 3), (3, 5), (6, 7)])
def test_the_next_injury_comes_when_damage_exceeds_a_multiple_of_vitality(damage, total):
    assert next_injury(damage, 2) == total


def test_a_card_does_not_repeat_an_effect_that_an_old_recording_has_as_flavour(driver):
    path = STORED_GAMES / "0.1.0" / "recordings" / "withdrawal-charged.jsonl"
    state = read_recording(path).recording.header.start
    driver.show(lambda ui: draw_card(ui, Box(0, 0, 400, 800), state, "blue-lamplighter"))
    assert " ".join(driver.texts()).count("regains 2 Wounds") == 1
    assert driver.sees("rolls one die fewer")


def test_the_room_under_a_card_goes_to_the_log_or_to_the_card(driver, monkeypatch):
    screen, reference, cards, boxes = show(driver), Reference(), [], [Box(0, 0, 394, 400)]
    animator = screen.view.animator
    who = next(iter(animator.state.miniatures))
    monkeypatch.setattr("game.ui.kit.parchment", lambda ui, box: cards.append(box))
    driver.show(lambda ui: reference.draw(ui, boxes[-1], animator, who, whole=True))
    for height in range(LEAST_CARD, 560, 12):
        boxes.append(Box(0, 0, 394, height))
        driver.step()
        assert "Battle log" in driver.labels() or cards[-1].h == height
