"""A saved campaign: all that it needs to go on, whatever becomes of the files that it came from."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.campaign import MOST_ENCOUNTERS
from game.content.limits import MAX_RECORDING_BYTES, read_text
from game.content.problems import BadFile, Problem
from game.play.unfinished import RecordingName
from game.recording.lines import MapArt, Seat
from game.recording.validation import validate_start
from game.rules.campaign.carry import next_encounter, stakes_of, total
from game.rules.dice import Dice
from game.rules.sides import Side, Tally
from game.rules.state import Id, Miniature, Outcome, State
from game.table.layout import Value

MAGIC = "stand-or-flee campaign"
FORMAT = 2
"""Format 1 had no ledgers, and an encounter without one has no experience or recruits."""


class Encounter(Value, frozen=True):
    """One encounter: to come, being played, or settled."""

    title: str
    story: str
    map: MapArt | None
    dice: Dice
    table: State
    """Its starting state, with no miniatures."""
    recording: RecordingName | None = None
    """Once it has begun: a name in the recordings folder, or a full path."""
    outcome: Outcome | None = None
    """Once the campaign has moved on from it."""


class SavedCampaign(Value, frozen=True, kw_only=True):
    """A campaign, up to the start of its present encounter. That one's recording has the rest."""

    file: str
    format: int
    created: Annotated[datetime, Meta(tz=True)]
    title: str
    red: Seat
    blue: Seat
    encounters: Annotated[tuple[Encounter, ...], Meta(min_length=1, max_length=MOST_ENCOUNTERS)]
    miniatures: dict[Id, Miniature]
    """As the last settled encounter left them."""
    purse: Tally = Tally()
    """The points for recruits that were then unspent."""

    @property
    def outcomes(self) -> list[Outcome]:
        """Of the settled encounters."""
        return [each.outcome for each in self.encounters if each.outcome is not None]

    @property
    def over(self) -> bool:
        """Whether every encounter is settled."""
        return len(self.outcomes) == len(self.encounters)

    @property
    def index(self) -> int:
        """Of the present encounter, or the last if the campaign is over."""
        return min(len(self.outcomes), len(self.encounters) - 1)

    @property
    def encounter(self) -> Encounter:
        """The present encounter."""
        return self.encounters[self.index]

    @property
    def score(self) -> Tally:
        """From the settled encounters."""
        return total(self.outcomes, self.stakes)

    @property
    def stakes(self) -> list[int]:
        """Of every encounter."""
        return [stakes_of(each.table) for each in self.encounters]

    @property
    def warbands(self) -> State:
        """The present encounter's table, with the miniatures as they are in the file."""
        table = self.encounter.table
        ledger = table.ledger and replace(table.ledger, score=self.score, purse=self.purse)
        return replace(table, miniatures=self.miniatures, ledger=ledger)

    @property
    def start(self) -> State:
        """The state from which the present encounter starts."""
        return next_encounter(self.warbands, self.encounter.table)

    def seat(self, side: Side) -> Seat:
        """Who plays a side."""
        return self.red if side is Side.RED else self.blue

    def name_of(self, side: Side) -> str:
        """The name of a side's player, or else of the side."""
        return self.seat(side).title or side.label

    def changing(self, **changes: object) -> "SavedCampaign":
        """The same campaign, with some fields of the present encounter changed."""
        encounters = list(self.encounters)
        encounters[self.index] = replace(self.encounter, **changes)
        return replace(self, encounters=tuple(encounters))


class _FileVersion(msgspec.Struct):
    file: str
    format: int


def read_saved(path: Path) -> SavedCampaign:
    """Raises BadFile."""

    def bad(message: str) -> BadFile:
        return BadFile(Problem(path, "", message))

    text = read_text(path, MAX_RECORDING_BYTES)
    try:
        label = msgspec.json.decode(text, type=_FileVersion)
        if label.file != MAGIC:
            raise bad("is not a saved campaign of Stand or Flee.")
        if label.format > FORMAT:
            raise bad(f"is in format {label.format}, newer than this game reads. Update the game.")
        saved = msgspec.json.decode(text, type=SavedCampaign)
        for encounter in saved.encounters:
            validate_start(replace(encounter.table, miniatures=saved.miniatures))
        if any(each.outcome is None for each in saved.encounters[: len(saved.outcomes)]):
            raise ValueError("its encounters were settled out of order")
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise bad(f"is damaged, or is not a saved campaign ({error}).") from error
    return replace(saved, format=FORMAT)
