"""Setting the warbands down."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.rules.answers import Answer, Deploy
from game.rules.decision import Decision
from game.rules.destinations import require_room
from game.rules.events.rounds import Deployed
from game.rules.game import Game, ask, heading
from game.rules.ids import Refusal, Rule
from game.rules.parts.when import When
from game.rules.position import base_of
from game.rules.sides import Side
from game.rules.state import Id, Phase, State
from game.rules.triggers import everyones, fire_each
from game.table import Point, Table, rounded
from game.table.default_deployment import faced_from, line_up
from game.table.objectives import walled_off


def waiting(state: State, side: Side) -> list[Id]:
    """A side's miniatures that have yet to be deployed."""
    return [m.id for m in state.standing(side) if m.at is None]


@dataclass
class Deployment(Decision[Deployed]):
    """A side picks one of the open zones and places its whole warband there."""

    deployer: Side
    zones: tuple[int, ...]

    takes = (Deploy,)
    rule = Rule.ROUND_DEPLOY

    @property
    def side(self) -> Side:
        return self.deployer

    @property
    def question(self) -> str:
        return "Pick a zone and deploy" if len(self.zones) > 1 else "Deploy your warband"

    @property
    def only_offer(self) -> None:
        """Even in a single zone there are the spots to choose."""
        return None

    @property
    def warband(self) -> list[Id]:
        """The miniatures to place."""
        return waiting(self.position.state, self.deployer)

    def candidates(self) -> Iterable[Deploy]:
        return (Deploy(self.deployer, zone) for zone in self.zones)

    def default_spots(self, zone: int) -> dict[Id, Point]:
        """The warband in a line. Raises Refusal if the zone is too small."""
        bases = [base_of(self.position[id], (0.0, 0.0)) for id in self.warband]
        spots = line_up(self.position.table, bases, self.position.state.layout.zones[zone])
        if spots is None:
            raise Refusal(self.rule, "The warband does not fit in that zone.")
        return dict(zip(self.warband, spots, strict=True))

    def table_with(self, zone: int, spots: Mapping[Id, Point]) -> Table:
        """The table with some of the warband placed. Raises Refusal at the first illegal spot."""
        table = self.position.table
        for id, spot in spots.items():
            base = base_of(self.position[id], rounded(spot))
            require_room(table, base)
            if not table.inside_zone(base, table.layout.zones[zone]):
                raise Refusal(self.rule, "A miniature deploys wholly inside its zone.")
            if self._walled_off(zone, id, base.at) and self._has_connected_room(zone):
                raise Refusal(self.rule, "That spot is walled off from the objectives.")
            table = table.placed(base)
        return table

    def _plan(self, answer: Answer) -> Deployed:
        assert isinstance(answer, Deploy)
        if answer.zone not in self.zones:
            raise Refusal(self.rule, "That zone is not open to this side.")
        spots = dict(answer.spots) or self.default_spots(answer.zone)
        if spots.keys() != set(self.warband):
            raise Refusal(self.rule, "The whole warband deploys together.")
        table = self.table_with(answer.zone, spots)
        placed = {id: table.bases[id].at for id in self.warband}
        return Deployed(self.rule, self.deployer, answer.zone, placed, self._heading(answer.zone))

    def _walled_off(self, zone: int, id: Id, spot: Point) -> bool:
        layout = self.position.state.layout
        return walled_off(layout, layout.zones[zone], spot, self.position[id].radius)

    def _has_connected_room(self, zone: int) -> bool:
        """Whether the whole warband fits in the zone with nobody walled off."""
        spots = self.default_spots(zone)
        return not any(self._walled_off(zone, id, spot) for id, spot in spots.items())

    def _heading(self, zone: int) -> float:
        layout = self.position.state.layout
        xs, ys = zip(*layout.zones[zone], strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return heading(middle, faced_from(layout, layout.zones[zone]))


async def begin_play(game: Game) -> None:
    """Go on to the first turn, once the side going second and then the other have deployed."""
    first = game.state.first
    for side in (first.other, first):
        if waiting(game.state, side):
            game.next_step(Phase.DEPLOY, side, Rule.ROUND_DEPLOY)
            return
    await fire_each(game, *everyones(game.now, When.ROUND_START))
    game.next_step(Phase.TURN, first, Rule.ROUND_TURNS)


async def deployment_step(game: Game) -> None:
    """The step in which one side deploys."""
    side = game.state.turn
    game.emit(await ask(Deployment(game.now, side, game.mission.zones_open(game.state, side))))
    await begin_play(game)
