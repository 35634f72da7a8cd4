"""How people spell a letter that their keyboard lacks."""

import re
from functools import lru_cache
from unicodedata import normalize

USUAL_SPELLINGS = {
    **{"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
    **{"æ": "ae", "œ": "oe", "ø": "oe", "å": "aa"},
    **{chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)},
}
"""For a letter of an answer, what is just as right. Katakana may be typed as hiragana."""
TONES = {"1": "\u0304", "2": "\u0301", "3": "\u030c", "4": "\u0300"}
"""In pinyin, a number after a syllable stands for the mark over it. The fifth tone has none."""

SYLLABLE = r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouü]{1,3}+(?:(?:ng|n|r)(?![aeiouü]))?"
NUMBERED = re.compile(r"([aeiouüv]+)(ng|n|r|)([0-5])")


@lru_cache(maxsize=1)
def is_pinyin(answer: str) -> bool:
    """Whether it is made of Mandarin's syllables, and has a tone mark."""
    marked = normalize("NFD", answer.lower())
    plain = re.sub(f"[{''.join(TONES.values())}]", "", marked)
    return plain != marked and bool(re.fullmatch(rf"(?:{SYLLABLE}|\W)+", normalize("NFC", plain)))


def with_tone_marks(typed: str) -> str:
    """`zhuō zi` for `zhuo1 zi`, and `lǜ` for `lv4`."""

    def marked(syllable: re.Match[str]) -> str:
        vowels, end, tone = syllable[1].replace("v", "ü"), syllable[2], syllable[3]
        # The mark goes on an a, an e or the o of ou, and otherwise on the last vowel.
        return re.sub("[ae]|o(?=u)|.$", rf"\g<0>{TONES.get(tone, '')}", vowels, count=1) + end

    return NUMBERED.sub(marked, typed.lower())
