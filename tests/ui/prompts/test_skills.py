"""Triggered skills and skills with a radius, played through the screen."""

TABLE = """
souls = { red = 2 }
[miniatures]
spent = { side = "red", at = [5, 14], mode = "defensive" }
reserve = { side = "red", at = [5, 25] }
guard = { side = "blue", at = [30, 10] }
[miniatures.captain]
side = "red"
at = [5, 10]
[[miniatures.captain.skills]]
name = "Stand To"
cost = 1
range = 6
effects = [{ effect = "rally" }]
"""
TRIGGERED = TABLE + 'when = "move-end"\naim = "ally"'


def test_a_triggered_skill_is_offered_on_a_card_that_names_whom(play):
    player = play(TRIGGERED)
    player.click("captain")
    player.click((7, 10))
    assert player.sees("Does Captain use Stand To?") and player.sees("On Spent.")
    player.choose("Stand To")
    assert player["spent"].aggressive


def test_it_may_be_declined(play):
    player = play(TRIGGERED)
    player.click("captain")
    player.click((7, 10))
    player.choose("Not now")
    assert not player["spent"].aggressive and not player.sees("Does Captain use")


def test_a_skill_with_a_radius_is_cast_with_one_click(play):
    player = play(TABLE + 'use = "action"\naim = "allies"')
    player.click("captain")
    player.choose("Stand To")
    assert player["spent"].aggressive


def test_a_skill_at_the_start_of_a_turn_is_not_taken_for_instinct(play):
    player = play(TABLE + 'when = "turn-start"\naim = "ally"')
    player.click("captain")
    assert player.sees("A skill comes first") and not player.sees("F/F")
    player.choose("Activate")
    assert player.sees("Does Captain use Stand To?")
