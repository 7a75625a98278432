from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from game.play.narration import narrate
from game.play.report import literal, report
from game.recording.lines import Seat
from game.recording.timeline import Span, Timeline
from tests.recording.games import finished

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])
NAME = "<b>Zoë</b> | *../x* [a](b) &amp; `c`"


def texts(markdown):
    """What each paragraph, heading, item and cell shows, if it is nothing but text."""
    inlines = [token.children for token in MARKDOWN.parse(markdown) if token.type == "inline"]
    plain = [parts for parts in inlines if all(part.type == "text" for part in parts)]
    return ["".join(part.content for part in parts) for parts in plain]


@given(st.text("\\`*_[]()<>&|#~!-+=:.1 a\n;", min_size=1).filter(str.strip))
@example("1. one")
@example("---")
@example("<script>x</script>")
def test_any_words_come_out_as_typed(words):
    assert MARKDOWN.parse(literal(words))[0].type == "paragraph_open"
    assert texts(literal(words)) == [" ".join(words.split())]


def test_a_report_tells_the_whole_game_with_names_and_notes_as_text():
    game = finished()
    first = next(iter(game.header.start.miniatures))
    start = game.header.start.changing(first, name=NAME)
    header = replace(game.header, title=NAME, red=Seat(NAME), start=start)
    timeline = Timeline(game.up_to(len(game.plays), header))
    notes = {0: "# Before", 40: NAME, timeline.end: "- After"}
    shown = texts(report(timeline, Span(0, timeline.end), notes))
    log = [said.text for said in narrate(start, timeline.events)]
    assert [text for text in shown if text in log] == log
    assert shown.count(NAME) == 4  # The title, the player, the note and the miniature.
    assert {"# Before", "- After", "Round 1"} <= set(shown)


def test_a_report_of_one_round_leaves_out_the_others():
    timeline = Timeline(finished())
    text = report(timeline, timeline.rounds[2], {1: "early"})
    assert [line for line in text.splitlines() if line.startswith("## Round")] == ["## Round 2"]
    assert "early" not in text
