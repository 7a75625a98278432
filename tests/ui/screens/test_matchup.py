from game.content.finder import ContentKind
from game.content.pricing.prices import list_price
from game.ui.screens.new_game import NewGameScreen

SCENARIO = """title = "Raid"
map = "village"
red = { warband = "reavers", field = ["melee", "melee"] }
blue = { warband = "reavers", field = [%s] }
"""


def opened(driver, tmp_path, text):
    """Choose a scenario, and give the points of its first miniature."""
    path = tmp_path / "raid.toml"
    path.write_text(text)
    driver.open(NewGameScreen(driver.app))
    driver.screen.take(ContentKind.SCENARIO, path)
    driver.post()
    return list_price([next(iter(driver.screen.game.state.miniatures.values())).profile])


def test_an_even_game_shows_both_totals_as_fielded(driver, tmp_path):
    opened(driver, tmp_path, SCENARIO % '"melee", "melee"')
    total = list_price(m.profile for m in list(driver.screen.game.state.miniatures.values())[:2])
    assert driver.sees(f"An even game: Red has {total} points to Blue’s {total}.")


def test_an_uneven_game_says_so_and_still_starts(driver, tmp_path):
    one = opened(driver, tmp_path, SCENARIO % '"melee"')
    assert driver.sees("This game is uneven: Red has")
    assert driver.sees(f"Blue’s {one},")
    driver.click("Start the game")
    assert type(driver.screen).__name__ == "MatchScreen"


def test_a_side_that_breaks_the_scenarios_limits_is_named(driver, tmp_path):
    opened(driver, tmp_path, SCENARIO % '"melee"' + "limits = { roles = { melee = 1 } }")
    assert driver.sees("Red: It has 2 in the role of melee, and may have 1.")
