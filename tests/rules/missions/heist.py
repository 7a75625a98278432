"""A mission for tests, which uses everything that the game's own missions may.

Red picks up the gem and leaves with it by the east edge. Each side's last miniature starts in
reserve. A Charge that lands on its declared target scores, and then its side is asked to gloat.
"""

from contextlib import contextmanager
from math import dist
from unittest.mock import patch

from msgspec.structs import replace

from game.rules.core.mission_actions import arrive, leave_table, offer
from game.rules.events.missions import TokenRemoved, TokenTaken
from game.rules.goals import LandCharge
from game.rules.ids import Rule
from game.rules.mission import AreaMarker, Mission, MissionAction
from game.rules.missions import missions
from game.rules.sides import Side
from game.rules.state import OffTable, Token
from game.table import rectangle

GEM, EDGE, ARM = "green-gem", 4, 2


class Heist(Mission):
    id, title, summary = "heist", "Heist", "Carry the gem over the east edge."
    rule, track = Rule.GAME_END, 7

    def tokens(self, layout):
        at = layout.marked("gem") or [(layout.width / 2, layout.height / 2)]
        return (Token(GEM, at[0]),)

    def lacks(self, layout):
        return [] if layout.marked("gem") else ["With no gem marked, it lies in the middle."]

    def set_up(self, state):
        last = [state.standing(side)[-1] for side in Side]
        return state.having(*(replace(m, off_table=OffTable.RESERVE) for m in last))

    async def on_round_start(self, game):
        for side, zone in zip(Side, game.state.layout.zones, strict=True):
            for m in game.state.reserves(side) if game.state.round == 2 else ():
                arrive(game, m.id, zone, self.rule)

    def actions(self, position, who):
        async def pick_up(game):
            game.emit(TokenTaken(self.rule, GEM, who))

        async def leave(game):
            carries = bool(game.state.carried_by(who))
            game.score(Side.RED, 3 if carries else 1, self.rule, who)
            if carries:
                game.emit(TokenRemoved(self.rule, GEM))
            leave_table(game, who, OffTable.GONE, self.rule)

        gem, me = position.state.token(GEM), position[who]
        if gem is not None and gem.at is not None and dist(gem.at, me.at) <= ARM:
            yield MissionAction("pick-up", self.rule, "Take the gem.", pick_up)
        if me.side is Side.RED and me.at[0] >= position.state.layout.width - EDGE:
            yield MissionAction("leave", self.rule, "Leave the table.", leave)

    async def on_charge_landed(self, game, charge, target):
        async def gloat(game):
            game.score(game[charge.charger].side, 1, self.rule, charge.charger)

        if target == charge.target:
            action = MissionAction("gloat", self.rule, "Score 1.", gloat)
            await offer(game, charge.charger, "Gloat?", action)

    def goals(self, state):
        yield LandCharge(frozenset(m.id for side in Side for m in state.aggressive(side)))

    def markers(self, position):
        state = position.state
        width, height = state.layout.width, state.layout.height
        yield AreaMarker(rectangle(width - EDGE, 0, width, height), "Red leaves here", Side.RED)


@contextmanager
def installed():
    with patch.dict(missions(), heist=Heist()):
        yield
