"""Where Withdrawal plugs into the core."""

from game.rules.core.combat import Exchange
from game.rules.game import Game
from game.rules.hooks import RuleHooks
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.sides import Side, Tally
from game.rules.state import Id, Miniature
from game.rules.withdrawal.avoid import declare_avoid, meet
from game.rules.withdrawal.declare import declare_withdrawals
from game.rules.withdrawal.escape import settle_avoid
from game.rules.withdrawal.free_attack import Leaving, on_guard, suffer_free_attacks
from game.rules.withdrawal.retreat import retreat


class Withdrawal(RuleHooks):
    """The Withdrawal module."""

    leaving_rule = Rule.WITHDRAW_LEAVE
    facing_matters = True

    def may_flee(self, miniature: Miniature) -> bool:
        return (miniature.withdrew and not miniature.fled) or super().may_flee(miniature)

    def free_attackers(self, position: Position, who: Id) -> list[Id]:
        return Leaving(who, Rule.WITHDRAW_LEAVE).attackers(position)

    def adjust(self, position: Position, exchange: Exchange) -> Exchange:
        return on_guard(position, super().adjust(position, exchange))

    async def before_battle(self, game: Game) -> None:
        await super().before_battle(game)
        if game.state.avoidable and not game.state.wiped_out:
            await meet(game)

    async def before_initiative(self, game: Game) -> None:
        await super().before_initiative(game)
        if game.state.avoidable and game.state.round == 1 and not game.state.wiped_out:
            await declare_avoid(game)
        if not game.over:
            await declare_withdrawals(game)

    async def after_initiative(self, game: Game, rolls: Tally) -> Side | None:
        if game.state.avoiding is not None and game.state.round == 1:
            return await settle_avoid(game, game.state.avoiding, rolls)
        return await super().after_initiative(game, rolls)

    async def on_activation(self, game: Game, who: Id) -> bool:
        if game.state.avoiding is game[who].side and game.state.round == 1:
            await retreat(game, who)
            return True
        return await super().on_activation(game, who)

    async def on_leaving(self, game: Game, who: Id) -> frozenset[Id]:
        struck = await suffer_free_attacks(game, Leaving(who, Rule.WITHDRAW_LEAVE))
        return struck | await super().on_leaving(game, who)
