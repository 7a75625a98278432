"""What the window says of the odds."""

CASTER = """
modules = ["fight-or-flight"]
souls = { red = 2, blue = 1 }
[miniatures]
guard = { side = "blue", at = [18, 18] }
shaken = { side = "red", at = [8, 15], vitality = 3, ff = [1, 9] }
[miniatures.caster]
side = "red"
at = [10, 18]
vitality = 1
[[miniatures.caster.skills]]
name = "Haste"
use = "action"
cost = 1
effects = [{ effect = "boost", move = 2 }]
strain = { cause = "volatile", on = 3 }
"""


def test_selecting_a_miniature_with_ff_gives_the_chance_of_instinct(play):
    player = play(CASTER)
    player.click("shaken")
    assert player.sees("takes over 50% of the time")


def test_the_dock_says_what_the_odds_assume(play):
    player = play(CASTER)
    player.click("caster")
    player.hover("guard")
    assert player.sees("no Soul die is spent in reply")


def test_a_skill_that_one_click_casts_has_its_odds_in_its_tip(play):
    player = play(CASTER)
    player.click("caster")
    player.driver.hover("Haste")
    for _ in range(4):
        player.driver.step(0.5)
    assert player.sees("Unhurt: 70%, Down: 30%")
