"""A campaign being played: one match after another, saved as it goes.

The campaign's file names a recording before that is created, and takes in an encounter's result
in one atomic write. So a kill between any two writes leaves a campaign that goes on.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.problems import BadFile, Problem
from game.content.scenario_loading import LoadedScenario
from game.content.whole_files import write_atomically
from game.play.folders import Folder, safe_name, unused_path
from game.play.headers import art_of, fresh_dice, usual_path, with_warbands
from game.play.match import Match
from game.play.saved_campaign import FORMAT, MAGIC, Encounter, SavedCampaign, read_saved
from game.play.unfinished import CAMPAIGN_SUFFIX
from game.recording.lines import Header, Seat, new_header
from game.recording.locks import FileLock, InUse
from game.rules.campaign.carry import total
from game.rules.sides import Tally
from game.rules.state import Outcome, State


class Campaign:
    """A saved campaign and its present match, kept in step. Make one with `begin` or `resume`."""

    def __init__(self, path: Path, saved: SavedCampaign) -> None:
        self.path, self.saved = path, saved
        self.match: Match | None = None
        """The present encounter, from when it is entered until the campaign moves on."""
        self.notices: list[str] = []
        """What the players should be told. Whoever shows them empties the list."""
        self._written = True
        self._start: tuple[SavedCampaign, State] | None = None
        self._held: FileLock | None = None

    @classmethod
    def begin(
        cls,
        title: str,
        scenarios: Sequence[LoadedScenario],
        seats: tuple[Seat, Seat],
        typed_dice: bool,
    ) -> "Campaign":
        """A new campaign, in a file of its own."""
        first, now = scenarios[0], datetime.now().astimezone().replace(microsecond=0)
        red, blue = with_warbands(seats, first)
        saved = SavedCampaign(
            file=MAGIC,
            format=FORMAT,
            created=now,
            title=title,
            red=red,
            blue=blue,
            encounters=tuple(_encounter(loaded, typed_dice) for loaded in scenarios),
            miniatures=first.state.miniatures,
        )
        name = f"{now:%Y-%m-%d-%H%M%S}-{safe_name(title, 'campaign')}{CAMPAIGN_SUFFIX}"
        campaign = cls(unused_path(Folder.CAMPAIGNS.path / name), saved)
        campaign.save()
        return campaign

    @classmethod
    def resume(cls, path: Path) -> "Campaign":
        """A saved campaign, at the Decision where it stopped. Raises BadFile."""
        read_saved(path)  # Nothing is locked, or left, beside a file that is no campaign.
        try:
            held = FileLock(path)
        except InUse as error:
            raise BadFile(Problem(path, "", "is open in another window.")) from error
        except OSError:
            held = None  # The first save will say what is wrong.
        campaign = cls(path, _with_unseen_dice(read_saved(path)))
        campaign._held = held
        if not campaign.saved.over and campaign.saved.encounter.recording is not None:
            campaign.enter()
        return campaign

    @property
    def unsaved(self) -> bool:
        """Whether something would be lost by leaving."""
        kept = self._written and self.path.exists()
        return not kept or (self.match is not None and self.match.unsaved)

    @property
    def outcomes(self) -> list[Outcome]:
        """Of every encounter so far, the present one included once it is decided."""
        present = None if self.match is None else self.match.state.outcome
        return self.saved.outcomes + ([] if present is None else [present])

    @property
    def score(self) -> Tally:
        """The campaign's score."""
        return total(self.outcomes, self.saved.stakes)

    @property
    def state(self) -> State:
        """The warbands as they now are."""
        return self.saved.warbands if self.match is None else self.match.state

    @property
    def start(self) -> State:
        """The state from which the present encounter starts. The camp asks on every frame."""
        if self._start is None or self._start[0] is not self.saved:
            self._start = self.saved, self.saved.start
        return self._start[1]

    def header(self) -> Header:
        """The header with which the present encounter would begin now."""
        saved, encounter = self.saved, self.saved.encounter
        seats = saved.red, saved.blue
        return new_header(saved.start, encounter.dice, encounter.title, seats, encounter.map)

    def recording_of(self, index: int) -> Path | None:
        """Where an encounter is recorded, if it has begun."""
        name = self.saved.encounters[index].recording
        return None if name is None else Folder.RECORDINGS.path / name

    def enter(self) -> Match:
        """The present encounter's match: begun, or picked up again if its file was closed."""
        if self.match is None or (self.match.path is None and not self.match.unsaved):
            self.match = self._pick_up() or self._begin_encounter()
            self.match.on_saved_as = self._name_recording
            if self.match.path and self.match.path != self.recording_of(self.saved.index):
                self._name_recording(self.match.path)
        return self.match

    def move_on(self) -> None:
        """Take in the present encounter, once its match has nothing left to decide."""
        assert self.match is not None and self.match.decision is None
        state = self.match.state
        purse = Tally() if state.ledger is None else state.ledger.purse
        settled = self.saved.changing(outcome=state.outcome)
        self.saved = replace(settled, miniatures=state.miniatures, purse=purse)
        self.save()
        self.match.close()
        self.match = None

    def save(self) -> None:
        """Write the campaign's file, or give notice that it cannot be."""
        try:
            self._held = self._held or FileLock(self.path)
            write_atomically(self.path, msgspec.json.encode(self.saved) + b"\n")
        except OSError as error:
            self._written = False
            where = self.path.parent
            self.notices.append(f"The campaign cannot be saved in {where}: {error.strerror}.")
        else:
            self._written = True

    def save_as(self, path: Path) -> None:
        """Save to another file, with the present encounter beside it if that needs saving too."""
        self._release()
        self.path = path
        self.save()
        if self.match is not None and self.match.unsaved:
            self.match.save_as(path.with_name(usual_path(self.match.header).name))

    def close(self) -> None:
        """Let go of the files."""
        if self.match is not None:
            self.match.close()
        self._release()

    def _release(self) -> None:
        if self._held is not None:
            self._held.release()
            self._held = None

    def _pick_up(self) -> Match | None:
        path = self.recording_of(self.saved.index)
        if path is None:
            return None
        with suppress(OSError):
            if path.parent == Folder.RECORDINGS.path and path.stat().st_size == 0:
                path.unlink()  # It was created, and the game was killed before its header.
        try:
            match = Match.resume(path)
        except BadFile as bad:
            return self._without_recording(str(bad))
        if match.header.start.miniatures != self.saved.start.miniatures:
            match.close()
            return self._without_recording(f"{path} is now another game.")
        return match

    def _without_recording(self, why: str) -> Match | None:
        """The match, if it is still in memory. Or else none, and dice that nobody has seen."""
        if self.match is not None:
            self.match.save_as(usual_path(self.match.header))
            return self.match
        self.saved = self.saved.changing(dice=_with_fresh_dice(self.saved.encounter).dice)
        self.notices.append(f"The encounter starts again, with fresh dice. {why}")
        return None

    def _begin_encounter(self) -> Match:
        header = self.header()
        path = unused_path(usual_path(header))
        self._name_recording(path)
        return Match.begin(header, path)

    def _name_recording(self, path: Path) -> None:
        usual = path.parent == Folder.RECORDINGS.path
        self.saved = self.saved.changing(recording=path.name if usual else str(path.resolve()))
        self.save()


def _with_unseen_dice(saved: SavedCampaign) -> SavedCampaign:
    """Fresh dice for each encounter to come, since a copy of the file may have been played on."""
    encounters = (e if e.recording else _with_fresh_dice(e) for e in saved.encounters)
    return replace(saved, encounters=tuple(encounters))


def _with_fresh_dice(encounter: Encounter) -> Encounter:
    return replace(encounter, dice=fresh_dice(typed=encounter.dice.seed is None))


def _encounter(loaded: LoadedScenario, typed_dice: bool) -> Encounter:
    return Encounter(
        loaded.scenario.title,
        loaded.scenario.description,
        art_of(loaded.map),
        fresh_dice(typed=typed_dice),
        replace(loaded.state, miniatures={}),
    )
