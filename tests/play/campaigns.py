"""A short campaign for tests, and ways to play it."""

from msgspec.structs import replace

from game.analysis.bots.random_bot import RandomBot
from game.content.campaign import load_encounters, read_campaign
from game.content.finder import ContentFinder
from game.play.campaign import Campaign
from game.recording.lines import Seat
from game.rules.answers import Avoid
from game.rules.dice import Dice
from game.rules.withdrawal.avoid import DeclareAvoid

PEOPLE = Seat(), Seat()
BAND = """
name = "Carters"
[miniatures.carter]
count = 2
vitality = 5
physique = 4
items = [{ name = "Sack", size = 5 }]
memories = [{ name = "prowess", aimline = 2 }, { name = "agility", aimline = 6 }]
skills = [{ name = "Wary", effects = [{ effect = "bonus", on = "dodge" }], faculty = "genius" }]
latent = [{ name = "Keen", effects = [{ effect = "bonus", on = "melee" }] }]
"""
ROAD = """
title = "Short road"
red = "carters.toml"
blue = "carters.toml"
encounters = [
  { title = "Out", map = "green", rounds = 1, hardship = { fatigue = 4, weather = 1 } },
  { title = "Over", map = "green", rounds = 1, story = "A <b>ford</b>." },
  { title = "Home", map = "green", rounds = 1 },
]
"""
_loaded = {}
"""By the campaign file's text, as reading maps is slow."""


def write_road(folder):
    (folder / "carters.toml").write_text(BAND)
    (folder / "road.toml").write_text(ROAD)
    return folder / "road.toml"


def begin(path, seed=0, seats=PEOPLE, typed_dice=False):
    """A campaign whose dice follow from the seed."""
    definition = read_campaign(path, ContentFinder())
    if (text := path.read_text()) not in _loaded:
        _loaded[text] = load_encounters(definition, ContentFinder(), {})
    scenarios = _loaded[text]
    campaign = Campaign.begin(definition.title, scenarios, seats, typed_dice)
    if not typed_dice:
        seeded = [replace(e, dice=Dice(seed + n)) for n, e in enumerate(campaign.saved.encounters)]
        campaign.saved = replace(campaign.saved, encounters=tuple(seeded))
        campaign.save()
    return campaign


def some_answer(match, avoid=False):
    """An answer that depends only on how far the game has come."""
    decision = match.decision
    if isinstance(decision, DeclareAvoid):
        leaving = Avoid(decision.side)
        return leaving if avoid and decision.allows(leaving) else decision.decline
    return RandomBot(len(match.recording.plays)).choose(match.controller)


def fight(match, avoid=False):
    """Play up to the outcome."""
    while match.state.outcome is None:
        match.answer(match.decision.side, some_answer(match, avoid))


def finish(campaign):
    """Play to the campaign's end."""
    while not campaign.saved.over:
        match = campaign.enter()
        while match.decision is not None:
            match.answer(match.decision.side, some_answer(match))
        campaign.move_on()
    campaign.close()
    return campaign.saved
