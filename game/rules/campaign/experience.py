"""The deeds that earn experience."""

from collections.abc import Iterable

from game.rules.careers import Deed, HistoryEntry
from game.rules.events import Event
from game.rules.events.campaign import Earned
from game.rules.events.combat import Fell
from game.rules.events.fight_or_flight import Carried
from game.rules.events.missions import TokenTaken
from game.rules.events.movement import Escaped
from game.rules.events.rounds import Claimed, Scored
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.state import Id, State, Status

FOR_A_DEED = 1


def credit_battle_deed(game: Game, event: Event, before: State) -> None:
    """Give experience for what has just happened on the table."""
    state = game.state
    match event:
        case Fell(who=who, by=str(by)) if state[by].side is not state[who].side:
            if not before[who].fallen:
                _earn(game, by, Deed.FELLED, state[who].name)
        case Escaped(who=who, by=by):
            _earn(game, who, Deed.ESCAPED, state[by].name)
        case Scored(who=str(who), points=points) if points > 0:
            _earn(game, who, Deed.SCORED)
        case TokenTaken(who=who):
            _earn(game, who, Deed.SCORED)
        case Claimed(point=point, side=side):
            on_it = {base.id for base in game.now.table.on_control_point(point)}
            for holder in state.standing(side):
                if holder.id in on_it:
                    _earn(game, holder.id, Deed.SCORED)


def credit_survivors(game: Game, casualties: Iterable[Carried]) -> None:
    """Give experience for coming through a battle, for losing it, and for carrying a comrade."""
    outcome = game.state.outcome
    assert outcome is not None
    for miniature in game.state.miniatures.values():
        if outcome.fought and miniature.took_part:
            _earn(game, miniature.id, Deed.FOUGHT)
            if outcome.winner is miniature.side.other:
                _earn(game, miniature.id, Deed.BEATEN)
    for carried in casualties:
        if carried.by is not None:
            _earn(game, carried.by, Deed.CARRIED, game[carried.who].name)


def _earn(game: Game, who: Id, deed: Deed, about: str = "") -> None:
    """Each kind of deed counts once in an encounter, and only for the living."""
    miniature, ledger = game[who], game.state.ledger
    assert ledger is not None
    done = {entry.deed for entry in miniature.history if entry.encounter == ledger.encounter}
    if deed not in done and miniature.status is not Status.DEAD:
        entry = HistoryEntry(ledger.encounter, deed, about)
        game.emit(Earned(Rule.CAMPAIGN_EXPERIENCE, who, entry, miniature.experience + FOR_A_DEED))
