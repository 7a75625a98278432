"""A bot in one seat of a game between two computers, with no display."""

import secrets
import time
from collections.abc import Callable

from game.analysis.bots import BOTS
from game.play.network.session import CannotPlay, Session
from game.play.network.tickets import GUEST

FIRST_CALL_SECONDS = 60.0
"""How long a guest tries a host that has never answered."""
LAST_WORD_SECONDS = 20.0
"""How long to wait for word that the other computer has the game's end."""


def play_unattended(session: Session, tell: Callable[[str], None]) -> None:
    """Play to the end, however often the line drops. Raises CannotPlay."""
    assert session.bot is not None
    bot = BOTS[session.bot](secrets.randbelow(2**32))
    news, started, ended = _NewsTeller(tell), time.monotonic(), None
    while True:
        session.poll()
        news.follow(session)
        _require_a_way_on(session, time.monotonic() - started)
        if session.settled:
            return
        if session.over:
            ended = ended or time.monotonic()
            if time.monotonic() - ended > LAST_WORD_SECONDS:
                command = "join" if session.side is GUEST else "host RECORDING"
                tell(f"The other computer may lack the end. `{command}` offers it again.")
                return
        if session.begun and (request := session.agreements.to_answer) is not None:
            session.agreements.reply(request, consent=True)
        elif session.may_choose and session.connected:
            session.match.answer(session.side, bot.choose(session.match.controller))
        else:
            session.switchboard.wait(0.5)


def _require_a_way_on(session: Session, seconds: float) -> None:
    if session.stopped:
        raise CannotPlay(session.trouble)
    if session.begun and session.match.unsaved:
        raise CannotPlay(" ".join(session.match.notices) or "The game’s file has gone.")
    if session.side is GUEST and not session.begun and seconds > FIRST_CALL_SECONDS:
        raise CannotPlay(session.trouble or "The host does not answer.")


class _NewsTeller:
    """Tells of each change once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._told: set[object] = set()

    def follow(self, session: Session) -> None:
        line = "The other player is on the line." if session.connected else session.trouble
        news: dict[object, str] = {line: line, session.turned_away: session.turned_away}
        news |= {each.id: f"{each.side.label} says: {each.text}" for each in session.chat.remarks}
        for key, text in news.items():
            if text and key not in self._told:
                self._tell(text)
        self._told = set(news)
