"""The rulebook agrees with the code and with the manual."""

import re
from pathlib import Path

from game.content.rulebook import CITATION, markdown, rulebook
from game.rules.effects import every_effect
from game.rules.ids import Rule, all_rules
from game.rules.missions import missions

ROOT = Path(__file__).parents[2]


def test_the_code_and_the_rulebook_have_the_same_ids_in_the_same_order():
    every_effect()
    missions()  # Each declares its rules as it is found.
    ids = [rule.id for rule in rulebook().rules]
    assert sorted(ids) == sorted(all_rules())
    assert [id for id in ids if id in set(Rule)] == list(Rule)


def test_every_rule_that_the_rulebook_cites_is_in_it():
    cited = {id for rule in rulebook().rules for id in re.findall("`(.*?)`", rule.wording)}
    assert cited == {id for rule in rulebook().rules for id in CITATION.findall(rule.wording)}
    assert "charge.failed" in cited
    assert cited <= {rule.id for rule in rulebook().rules}


def test_every_rule_that_the_source_cites_in_words_is_in_the_rulebook():
    families = "|".join({id.partition(".")[0] for id in Rule} - {"game", "table"})
    citation = re.compile(rf"`((?:{families})\.[a-z-]+)`")
    sources = [*(ROOT / "game" / "rules").rglob("*.py"), *(ROOT / "game" / "table").glob("*.py")]
    cited = {id for path in sources for id in citation.findall(path.read_text(encoding="utf-8"))}
    assert "shoot.who" in cited
    assert cited <= {rule.id for rule in rulebook().rules}


def test_the_manual_is_the_rulebook():
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert page == markdown(rulebook()), "Run: python -m game.content.rulebook docs/rules.md"


def test_the_manual_links_citations_and_marks_rulings():
    page = markdown(rulebook())
    assert "[`charge.failed`](#chargefailed) applies" in page
    assert "**Cornered (our ruling).**" in page
    assert "- *Our ruling:* Aimlines 1 and 10 are not neighbours." in page


def test_each_departure_is_in_the_one_list_and_marked_at_its_rule():
    book = rulebook()
    (listed,) = filter(None, map(book.departures, book.sections))
    cited = {CITATION.match(line)[1] for line in listed}
    assert cited >= {"round.gather", "control.score", "combat.support", "withdraw.re-engage"}
    assert all(f"- *Our ruling:* {book.rule(id).departure}" in markdown(book) for id in cited)


def test_a_rule_is_found_by_its_id():
    book = rulebook()
    assert book.rule(Rule.FLEE_TOO_LATE).title == "Too late to Flee"
    assert book.section_of(Rule.FLEE_TOO_LATE).title == "Flee"
    assert book.rule("flee.gone") is None
    assert book.section_of("flee.gone") is None
