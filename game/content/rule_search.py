"""Finds rules by a player's own words: ours, another game's, or a question."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache

import snowballstemmer

from game.content.rulebook import CITATION, RuleEntry, rulebook

MOST_WORDS = 20
"""Of a query. The rest are not looked at."""
LIKENESS = 0.8
"""How like a known word a typo must be: one slip in five letters passes."""
SHORTEST_TYPO = 4

# What a word of the query is worth, by where a rule has it. A rarer word is worth more.
IN_WHOLE_NAME, IN_PART_OF_NAME, IN_TEXT = 2.5, 2.0, 1.0

_FILLER = """
    a about an and any are as at be by can could do does for from get happen happens how i if in
    into is it its many me much my of on or rule rules s t that the their there this to what when
    where which who why with work works you your
    figure figures guy guys mini minis model models troops unit units
"""
_FILLER_WORDS = frozenset(_FILLER.split())
_stem = cache(snowballstemmer.stemmer("english").stemWord)


def _words(text: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _terms(words: Sequence[str]) -> list[str]:
    """The stems of the words that carry meaning."""
    return [_stem(word) for word in [w for w in words if w not in _FILLER_WORDS] or words]


def _run_together(words: Iterable[str]) -> str:
    """The same for "counter-attacks", "counter attack" and "counterattack"."""
    return str(_stem("".join(words)))


@dataclass(frozen=True)
class _IndexedRule:
    rule: RuleEntry
    called: list[list[str]]
    """The words of its title and of each other name."""
    names: tuple[frozenset[str], ...]
    """The stems of its id, its title and each other name."""
    text: Counter[str]

    @classmethod
    def of(cls, rule: RuleEntry) -> "_IndexedRule":
        called = [_words(name) for name in (rule.title, *rule.also_called)]
        names = tuple(frozenset(map(_stem, words)) for words in (_words(rule.id), *called))
        text = Counter(_terms(_words(CITATION.sub("", rule.wording))))
        return cls(rule, called, names, text)

    @property
    def terms(self) -> set[str]:
        return set(self.text).union(*self.names)

    def naming(self, words: list[str]) -> int:
        """2 if the words are one of its names, 1 if they are but for spaces or an ending, or 0."""
        return (
            2 if words in self.called else _run_together(words) in map(_run_together, self.called)
        )

    def weights(self, asked: set[str], said: set[str]) -> dict[str, float]:
        """How strongly it has each term that it has at all. `said` has the filler words too."""
        weights = {t: IN_TEXT * (1 + math.log10(self.text[t])) for t in asked if t in self.text}
        for term in asked:
            if named := [_name_weight(name, said) for name in self.names if term in name]:
                weights[term] = weights.get(term, 0) + max(named)
        return weights


def _name_weight(name: frozenset[str], said: set[str]) -> float:
    """A whole phrase tells more than a single word, which tells more than part of a phrase."""
    if name <= said:
        return IN_WHOLE_NAME * math.sqrt(len(name))
    return IN_PART_OF_NAME * len(name & said) / len(name)


class RuleSearch:
    """An index of some rules."""

    def __init__(self, rules: Sequence[RuleEntry]) -> None:
        self._rules = [_IndexedRule.of(rule) for rule in rules]
        holders = Counter(term for each in self._rules for term in each.terms)
        self._rarity = {term: math.log(1 + len(rules) / n) for term, n in holders.items()}
        names = " ".join(" ".join((r.id, r.title, *r.also_called)) for r in rules)
        self._name_words = Counter(_words(names))
        self._text_words = Counter(_words(" ".join(rule.wording for rule in rules)))

    def find(self, query: str) -> list[RuleEntry]:
        """The rules that answer a query, the best first. An id finds its own rule first."""
        typed = _words(query)[:MOST_WORDS]
        words = [self._as_meant(word) for word in typed]
        asked, said = set(_terms(words)), set(map(_stem, words))
        id = query.strip().strip("`").casefold()
        ranked = []
        for each in self._rules:
            weights = each.weights(asked, said)
            by_id, by_name = each.rule.id == id, max(each.naming(typed), each.naming(words))
            holds_a_name = any(name <= said for name in each.names)
            if by_id or by_name or holds_a_name or 2 * len(weights) >= max(1, len(asked)):
                score = sum(self._rarity[term] * weight for term, weight in weights.items())
                ranked.append(((by_id, by_name, score), each.rule))
        return [rule for _, rule in sorted(ranked, key=lambda found: found[0], reverse=True)]

    def _as_meant(self, word: str) -> str:
        """A word of the rulebook for one that is half typed or mistyped, if there is one."""
        if word in _FILLER_WORDS or _stem(word) in self._rarity:
            return word
        for known in (self._name_words, self._text_words):
            if begun := [each for each, _ in known.most_common() if each.startswith(word)]:
                return begun[0]
        if len(word) < SHORTEST_TYPO:
            return word
        # People seldom miss the first letter, and without it "tower" would find "power".
        alike = {each for each in self._name_words + self._text_words if each[0] == word[0]}
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        meant = [each for each in swaps if each in alike]
        return next(iter(meant or get_close_matches(word, alike, 1, LIKENESS)), word)


@cache
def _index() -> RuleSearch:
    return RuleSearch(rulebook().rules)


@lru_cache(maxsize=1)  # The rulebook screen asks again every frame.
def search_rules(query: str) -> list[RuleEntry]:
    """The rules of the game's rulebook that answer a query, the best first."""
    return _index().find(query)
