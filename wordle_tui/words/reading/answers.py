"""The right answers in a card's cell, apart from the notes on them."""

import re
from unicodedata import normalize

from wordle_tui.core.spelling import unaccented
from wordle_tui.words.reading.cells import ARTICLES, GRAMMAR_WORDS, is_number

PLAIN = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")
QUOTES = '"“”„«»*`\u200b ,;'
IN_BRACKETS = re.compile(
    r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|\{[^{}]*\}|(?<=\s)/[^/\s][^/]*(?<!\s)/"
)
"""In brackets, or a pronunciation between slashes."""
LOOSE_GRAMMAR = re.compile(
    r"^(?:[nv]|adj|adv)\. (?=\w)| (?:(?:[nvmf]|adj|adv|pl)\.|[mf]|[mf]/[mf]|\+ ?[A-Za-z./]{1,10})$"
)
"""What no bracket sets apart: `v. abate`, `maison f`, `warten auf + Akk.`."""
ENDING = re.compile(r"[-–—¨\"=~]|[äöü]?[-,/ ]*(?:e|e?n|er|s|nen)?$")
"""A plural as dictionaries give it: `-en`, `¨er`, `ä-e`."""
OTHER_GENDER = re.compile(r"-?(?:as?|e|in|[lnst]e)")
SHORT_ENDING = re.compile(r"-\S+|[aeo]s|[eè]re|euse|r?ice|trice|i?ve|[ao]na|ora|esa|innen")
SENTENCE = re.compile(r"[.?!…。？！]$|^(?i:s[ií]|no|non|oui|ja|nein|yes),")
CLAUSES = re.compile(rf"(?!(?i:{ARTICLES}|to|an?|the) )[A-ZÀ-Þ]\S*(?: \S+){{3}}")
"""A sentence with no full stop."""
CHOICE_OF_WORDS = re.compile(r"\b[^\W\d_]++(?:/[a-zß-ÿ]++)++")
"""In a sentence: `Wo wohnt er/sie?`, `Estoy cansado/a.`"""
PRINCIPAL_PARTS = re.compile(r"([^,]+n), ((?:[^,]+, ){1,2}(?:(?:hat|ist) \w+|\w*ge\w+(?:t|en)))")
"""A German verb with its other forms: `gehen, ging, gegangen`."""
FEMININES = {"euse": "eu[xr]", "rice": "eur", "trice": "teur", "ère": "er", "ive": "if", "ve": "f"}
"""French endings, and what they replace."""
TWO_ARTICLES = re.compile(rf"(?i)^({ARTICLES}) ?/ ?({ARTICLES}) ([^,;/]+)")
OPTIONAL_PART = re.compile(r"([^(),/]*)\((-?[^\W\d_]+[-'’]?)\)([^(),/\[]*)(?:,.*| \[.*)?")
GERMAN_ARTICLES = ("der", "die", "das", "ein", "eine")
MOST_LETTERS_LEFT_OUT = 4
"""More than this in brackets beside a word is a remark, and no part of the answer."""


def answers_in(cell: str) -> tuple[list[str], str]:
    """The right answers in a cell, the main one first, and what is only a note on them."""
    cell = normalize("NFC", cell).strip(QUOTES)
    if cell.isalpha():  # most cells, and far quicker than the rest
        return [cell], ""
    notes = LOOSE_GRAMMAR.findall(cell) if " " in cell else []
    answers = [cell]
    if notes or not PLAIN.fullmatch(cell):
        cell = LOOSE_GRAMMAR.sub("", cell)
        answers, endings = _alternatives(" ".join(IN_BRACKETS.sub("", cell).split()))
        answers = _with_brackets_opened(cell, answers)
        asides = [aside for aside in IN_BRACKETS.findall(cell) if not is_number(aside)]  # `echt(2)`
        notes = asides + endings + notes
    forms = dict.fromkeys(form for answer in answers for form in _with_and_without_to(answer))
    return list(forms), ", ".join(map(str.strip, notes))


def _alternatives(text: str) -> tuple[list[str], list[str]]:
    """The answers between commas and slashes, and the endings and grammar among them."""
    text = TWO_ARTICLES.sub(r"\1 \3/\2 \3", text)  # `el/la estudiante`
    if text[:-1].isalpha() and len(text) > len("etc."):
        text = text.removesuffix(".")
    # A comma in a sentence is only a comma, and a slash between digits is a fraction.
    is_sentence = SENTENCE.search(text) or CLAUSES.match(text)
    if is_sentence and (choice := CHOICE_OF_WORDS.search(text)):
        first, *others = choice[0].split("/")
        words = [first, *(_other_gender(first, other) or other for other in others)]
        return [text.replace(choice[0], word) for word in words], []
    if parts := PRINCIPAL_PARTS.fullmatch(text):
        return [parts[1]], [parts[2]]
    between = r"[;；]|(?<!\d)/" + ("" if is_sentence else r"|,(?!\d)|[，、]")
    last, *others = (part.strip() for part in re.split(between, text.strip(",;/+ ")))
    answers, notes = [last], []
    for part in filter(None, others):
        if part in GERMAN_ARTICLES and last.istitle() and " " not in answers[-1]:
            answers[-1] = f"{part} {last}"  # `Haus, das`
        elif other := _other_gender(last, part):
            answers.append(other)
        elif _is_note(part, last):
            notes.append(part)
        else:
            answers.append(last := part)
    return answers, notes


def _other_gender(answer: str, ending: str) -> str:
    """`roja` from `rojo` and `a`; nothing if that is no such ending. The article would change."""
    word, ending = answer.rpartition(" ")[2], ending.removeprefix("-")
    if ending in FEMININES and (stem := re.fullmatch(f"(.+?){FEMININES[ending]}", word)):
        return stem[1] + ending
    if len(word) < 3 or not OTHER_GENDER.fullmatch(ending):
        return ""
    if ending != "a" and word[0].isupper() != (ending == "in"):  # `Tisch, -e` is a plural
        return ""
    return (re.sub("(?:os?|e)$", "", word) if ending[0] == "a" else word) + ending


def _is_note(part: str, answer: str) -> bool:
    noun, plural = (unaccented(text).rpartition(" ")[2] for text in (answer, part))
    is_plural = part.startswith("die ") and plural.startswith(noun[:-2]) and plural[-2:] != "in"
    is_grammar = part.rstrip(".") in GRAMMAR_WORDS and (part[-1] == "." or len(part) == 1)
    is_ending = len(answer) > 2 and (ENDING.match(part) or SHORT_ENDING.fullmatch(part))
    return bool(is_plural or is_grammar or is_ending)


def _with_brackets_opened(cell: str, answers: list[str]) -> list[str]:
    """The answers, and the first with its brackets: `(sich) freuen`, `colo(u)r`, `amigo(a)`."""
    if not (found := OPTIONAL_PART.fullmatch(cell)):
        return answers
    before, inside, after = found.groups()
    if "-" in (inside[-1], after[:1]) or (inside.istitle() and after[:1].islower()):
        # `(herunter-)fahren` does not mean what `fahren` does, and `(Vor)name` has the capital.
        return [re.sub("-(?=[a-zß-ÿ])", "", before + inside + after), *answers]
    if before[-1:].isalpha() and not after and (other := _other_gender(answers[0], inside)):
        return [*answers, other]
    is_grammar = inside[0] == "-" or (before[-1:] == " " and inside.lower() in GRAMMAR_WORDS)
    if is_grammar or len(inside) > MOST_LETTERS_LEFT_OUT:
        return answers
    return [*answers, f"sich {answers[0]}" if inside == "sich" else before + inside + after]


def _with_and_without_to(answer: str) -> list[str]:
    """English `to`, `the` and `an` teach nothing about the word, so they may be left out."""
    found = re.fullmatch(r"[Tt]o (\w.*)|(?:[Tt]he|[Aa]n) ([a-z]+)", answer)
    return [found[1] or found[2], answer] if found and not SENTENCE.search(answer) else [answer]
