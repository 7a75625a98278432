"""The key `mission`, in whichever kind of file it stands."""

from game.content.reader import Reader, suggestion
from game.rules.missions import missions
from game.rules.names import plain


def mission_id(name: str, reader: Reader, place: str = "mission") -> str:
    """The id of the mission that a file names. Raises BadFile."""
    if plain(name) not in missions():
        reader.note(place, f'there is no mission "{name}". {suggestion(name, missions())}')
        reader.finish()
    return plain(name)
