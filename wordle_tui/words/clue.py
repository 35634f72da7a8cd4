"""Finding a card's answer in its question and example, to blank it out or to highlight it.

A word that looks like the answer and stands in its meaning is nearly always related to it, so
spelling is evidence enough, and a doubtful case is blanked.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from wordle_tui.core.spelling import NOT_ASKED, unaccented
from wordle_tui.study.card import Card, Span
from wordle_tui.words.lists import DEFAULT_LIST, open_list

BLANK = "___"

PREFIXES = tuple("anti dis em en il im in ir mis non out over pre re un under".split())
SUFFIXES = frozenset(
    """
    able ably acy age al an ance ancy ant ary ate ation dom ed ee en ence ency ent er es est ful
    hood ial ian ible ibly ic ical ier ify ile ing ion ious ise ish ism ist ition ity ive ize less
    like ly ment ness or ory ous ry s ship some th ty ual ure ward y
    """.split()
)
CHANGED_ENDINGS = dict(
    pair.split(">")
    for pair in """
    ves>f/fe men>man ying>ie ly>le bility>ble sion>de/d/t sive>de/d ssion>t ption>be/e
    ception>ceive ction>ce ication>y tic>sis ce>t cy>t/te osity>ous
    """.split()
)
IRREGULAR = {
    form: forms.split("/")[0]
    for forms in """
    bear/bore/born/borne begin/began/begun bend/bent bind/bound bite/bit/bitten bleed/bled/blood
    blow/blew/blown break/broke/broken breed/bred bring/brought broad/breadth build/built
    burn/burnt buy/bought catch/caught child/children choose/chose/chosen/choice cling/clung
    come/came creep/crept deal/dealt deep/depth die/died/dead/death dig/dug draw/drew/drawn
    drink/drank/drunk drive/drove eat/ate fall/fell feed/fed/food feel/felt fight/fought
    find/found flee/fled fling/flung fly/flew/flown/flight foot/feet forget/forgot freeze/froze
    get/got give/gave/gift goose/geese grind/ground grow/grew/grown hang/hung hear/heard
    hide/hid high/height hold/held hot/heat keep/kept kneel/knelt know/knew/known lay/laid
    lead/led leave/left lend/lent light/lit live/life/alive long/length lose/lost/loss louse/lice
    make/made mean/meant meet/met mouse/mice pay/paid pride/proud prove/proof ride/rode
    ring/rang/rung rise/rose run/ran say/said see/saw/seen seek/sought sell/sold/sale send/sent
    shake/shook shine/shone shoot/shot show/shown shrink/shrank/shrunk sing/sang/sung/song
    sink/sank/sunk sit/sat slay/slew/slain sleep/slept/asleep slide/slid speak/spoke/speech
    spend/spent spin/spun spring/sprang/sprung stand/stood steal/stole stick/stuck sting/stung
    stink/stank/stunk strike/struck strong/strength swear/swore/sworn sweep/swept swim/swam/swum
    swing/swung take/took teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
    tooth/teeth use/used/using/user/usage wake/woke/awake wear/wore/worn weave/wove
    weep/wept wide/width win/won wise/wisdom write/wrote/written
    """.split()
    for form in forms.split("/")
}
GRAMMAR_WORDS = frozenset("and are but can for has her his its not that the was with".split())
"""These have no forms: "the" is not the root of "they", nor "for" of "forest"."""
SHORT_PARTS = frozenset(
    "air bag bed box boy day dog eye gun ice man men off sea sun top up way".split()
)
"""Parts of compounds that are too short to be in the list of common words."""

MIN_ROOT = 3
MIN_SHARED_ROOT = 4
DISTINCTIVE = 5
"""This many letters in a row seldom match by accident."""

MIN_TELLING = 4
"""A shorter word of a phrase gives nothing away when it stands apart from the rest."""

MARKS = f"{NOT_ASKED}*"
"""Stress marks and vowel points, which a text may have or leave out."""
VERB_ENDING = "(?<=[一-鿿])([ぁ-ゖ]*)[ぁ-ゖ]$|(?<=.)다$"
"""The last letter of a Japanese or Korean verb, which changes in a sentence."""
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "THAI", "LAO", "KHMER", "MYANMAR")
"""The scripts, as Unicode names them, in which a run of letters may be a whole sentence."""
JOINS = (" ", ", ", "'", "’", "-", "/")


def question_of(card: Card) -> str:
    """The masked question. Where that leaves nothing, as for `hotel`, half of its letters."""
    if card.is_translation:
        return card.question
    clue = masked(card.question, card)
    if BLANK not in clue or re.search(r"[^\W_]{3}", re.sub(r"\b(?:the|adj|adv)\b", "", clue)):
        return clue
    half = re.sub(r"(\w)\w", r"\1_", unicodedata.normalize("NFC", card.question))
    return f"Much like its meaning, {half}"


def masked(text: str, card: Card) -> str:
    """The text, with a blank for each form of the card's answers."""
    for start, stop in reversed(answer_spans(text, card)):
        text = text[:start] + BLANK + text[stop:]
    return text


def answer_spans(text: str, card: Card) -> list[Span]:
    """Where the text has a form of one of the card's answers, in order and with no overlap."""
    if card.answer_in_example and text == card.example:
        return list(card.answer_in_example)
    found: list[Span] = []
    for answer in (card.answer, *card.also):
        words = [answer[start:stop] for start, stop in _word_spans(answer)]
        article = len(list(_word_spans(card.article))) if answer.startswith(card.article) else 0
        found += _word_by_word(text, [_bare(word) for word in words], article)
        found += _letter_by_letter(text, "".join(words[article:]))
    spans: list[Span] = []
    for start, stop in sorted(found):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(stop, spans[-1][1])
        else:
            spans.append((start, stop))
    return spans


def _word_by_word(text: str, words: list[str], article: int) -> Iterator[Span]:
    """Each run of the answer's words that has a telling one. The first few may be an article."""
    least = min(MIN_TELLING, max(map(len, words[article:]), default=0))
    spans = list(_word_spans(text))
    for first, (start, _) in enumerate(spans):
        for skipped in range(len(words)):
            is_telling, last = False, start
            for place, (begin, end) in zip(range(skipped, len(words)), spans[first:], strict=False):
                follows = begin == start or text[last:begin] in JOINS
                if not (follows and _gives_away(_bare(text[begin:end]), words[place])):
                    break
                is_telling |= place >= article and len(words[place]) >= least
                last = end
            if is_telling:
                yield start, last


def _letter_by_letter(text: str, letters: str) -> list[Span]:
    """For where a text does not part its words as the answer does."""
    letters = re.sub(MARKS, "", unicodedata.normalize("NFC", letters))
    if not letters or letters.isdigit():
        return []
    if letters.upper() == letters.lower() or _is_unspaced(letters):
        # Scripts without capitals join words to each other, or to their particles.
        forms = (letters, re.sub(VERB_ENDING, r"\1", letters))
        pattern = "|".join(MARKS.join(form) + MARKS for form in forms)
    elif "-" in text:
        pattern = rf"\b{'-?'.join(letters)}(?:s|e?d)?\b"  # e-mail, co-operate
    else:
        return []
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]


def _word_spans(text: str) -> Iterator[Span]:
    """Runs of letters or of digits. Marks count as letters: many scripts write vowels so."""
    kinds = "".join(map(_kind, text))
    return (found.span() for found in re.finditer("[LM]+|U[UM]*|N+", kinds))


@cache
def _kind(character: str) -> str:
    """Unicode's L for a letter, M for a mark or N for a digit; or U for an unspaced letter."""
    kind = unicodedata.category(character)[0]
    name = unicodedata.name(character, "").removeprefix("HALFWIDTH ")
    return "U" if kind == "L" and name.startswith(UNSPACED) else kind


def _is_unspaced(text: str) -> bool:
    return not text.isascii() and "U" in map(_kind, text)


def _bare(text: str) -> str:
    return unaccented(text).casefold()  # which also makes ß into ss


def _gives_away(piece: str, answer: str) -> bool:
    if piece == answer:
        return True
    if len(piece) < MIN_ROOT or {piece, answer} & GRAMMAR_WORDS or _is_unspaced(piece):
        return False
    return (
        _is_compound(piece, answer)
        or _differ_only_at_the_end(piece, answer)
        or any(_share_a_root(form, answer) for form in _with_and_without_prefix(piece))
        or any(_share_a_root(piece, form) for form in _with_and_without_prefix(answer))
    )


def _is_compound(piece: str, answer: str) -> bool:
    """As "football" is of "ball", and "balloon" is not."""
    before, found, after = piece.partition(answer)
    if not found:
        return False
    if len(answer) >= DISTINCTIVE:
        return len(before) != 1 or before == "a"  # "alight" has light in it; "flight" has not
    starts_well = before in ("", "un") or _is_common_word(before)
    return starts_well and (after in ("", "s") or _is_common_word(after))


def _is_common_word(part: str) -> bool:
    common = open_list(DEFAULT_LIST).meanings
    return any(root in SHORT_PARTS or root in common for root in _roots(part))


def _differ_only_at_the_end(one: str, other: str) -> bool:
    """The rule that needs no list of suffixes, and so serves any language."""
    shorter, longer = sorted((len(one), len(other)))
    shared = next((at for at in range(shorter) if one[at] != other[at]), shorter)
    if shared >= DISTINCTIVE and not one.startswith(("inter", "super", "trans", "under")):
        return shorter - shared <= shared - 3  # The more they share, the more may differ.
    is_latin = one[:1].isascii()  # Here the rule would join "cart" to "care".
    return not is_latin and shared >= max(MIN_ROOT, shorter - 2, longer - 3)


def _with_and_without_prefix(word: str) -> set[str]:
    rests = map(word.removeprefix, filter(word.startswith, PREFIXES))
    return {word} | {rest for rest in rests if len(rest) >= MIN_SHARED_ROOT}


def _share_a_root(one: str, other: str) -> bool:
    return any(
        len(root) >= MIN_SHARED_ROOT or root in (one, other) or root in IRREGULAR
        for root in _roots(one) & _roots(other)
    )


@lru_cache(maxsize=4096)
def _roots(word: str) -> frozenset[str]:
    """The word, and all that it could be made from by adding English suffixes."""
    stems = _stems(word)
    roots = stems.union({word}, *(_roots(stem) for stem in stems if len(stem) < len(word)))
    return frozenset(roots | {IRREGULAR[root] for root in roots if root in IRREGULAR})


def _stems(word: str) -> set[str]:
    """What the word could be with one suffix fewer."""
    stems = set()
    for cut in range(len(word)):
        base, ending = word[:cut], word[cut:]
        if ending in CHANGED_ENDINGS:
            stems |= {base + old for old in CHANGED_ENDINGS[ending].split("/")}
        if ending in SUFFIXES and len(base) >= MIN_ROOT:
            stems |= _spellings(base, ending)
    return {stem for stem in stems if len(stem) >= MIN_ROOT}


def _spellings(base: str, suffix: str) -> set[str]:
    """How a base may have been spelled before it took this suffix."""
    if base.endswith("i"):
        return {base, base[:-1] + "y"}  # happiness
    if suffix[0] not in "aeiouy":
        return {base, base + "e"} if base.endswith(("u", "dg")) else {base}  # truly, judgment
    if base[-1] == base[-2]:
        return {base, base[:-1]}  # stopped
    if re.fullmatch("[^aeiou]+[aeiou][^aeiouswxy]", base):
        return {base + "e"}  # "hoping" is from hope, since hop would double its p
    return {base, base + "e", base + "y"} if suffix[0] == "i" else {base, base + "e"}
