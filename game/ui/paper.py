"""The sizes of paper. Apart from `printout`, so that the command line need not load that."""

from enum import StrEnum


class Paper(StrEnum):
    """What the cards are printed on."""

    A4 = "a4"
    LETTER = "letter"
