"""The words that an English word could be made from, by its spelling alone."""

import re
from functools import lru_cache

MIN_ROOT = 3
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


@lru_cache(maxsize=4096)
def roots(word: str) -> frozenset[str]:
    """The word, and all that it could be made from by adding suffixes."""
    found = {word}
    for cut in range(len(word)):
        base, ending = word[:cut], word[cut:]
        bases = stems(word, ending) if ending in SUFFIXES else []
        if ending in CHANGED_ENDINGS:
            bases += [base + old for old in CHANGED_ENDINGS[ending].split("/")]
        for stem in bases:
            if len(stem) >= MIN_ROOT:
                found |= roots(stem) if len(stem) < len(word) else {stem}
    return frozenset(found | {IRREGULAR[root] for root in found if root in IRREGULAR})


def stems(word: str, suffix: str) -> list[str]:
    """How a word may have been spelled before it took this suffix, the likeliest first."""
    base = word.removesuffix(suffix)
    if suffix == "ing" and len(base) == 2 and base.endswith("y"):
        return [base[0] + "ie"]  # vying
    if len(base) < MIN_ROOT:
        return []
    if suffix == "s" and re.search("[ihosxz]e$", base):
        return [base, re.sub("i$", "y", base[:-1])]  # horses, boxes, tries
    if base.endswith("i"):
        return [base[:-1] + "y", base]  # happiness
    if suffix[0] not in "aeiouy":
        return [base, base + "e"] if base.endswith(("u", "dg")) else [base]  # truly, judgment
    if base[-1] == base[-2]:
        return [base, base[:-1]]  # stopped
    if re.fullmatch("[^aeiou]+[aeiou][^aeiouswxy]", base):
        return [base + "e"]  # "hoping" is from hope, since hop would double its p
    return [base + "e", base, base + "y"] if suffix[0] == "i" else [base + "e", base]
