"""The right answers in a card's cell, apart from the notes on them."""

import re
from unicodedata import normalize

from wordle_tui.core.spelling import unaccented
from wordle_tui.words.reading.cells import ARTICLES, GRAMMAR_WORDS, is_number, is_word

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
BETWEEN = re.compile(r" ?((?:[;；=，、]|(?<!\d)/|,(?!\d)) ?)")
"""What may stand between two answers. Beside a digit, a slash or a comma is part of a number."""
PREFIXED_PHRASE = re.compile(rf"(?i)(?:{ARTICLES}|to|an?|the) |l['’]")
TWO_ARTICLES = re.compile(rf"(?i)^({ARTICLES}) ?/ ?({ARTICLES}) ([^,;/]+)")
OPTIONAL_PART = re.compile(r"([^(),/]*)\((-?[^\W\d_]+[-'’]?)\)([^(),/\[]*)(?:,.*| \[.*)?")
GERMAN_ARTICLES = ("der", "die", "das", "ein", "eine")
MOST_LETTERS_LEFT_OUT = 4
"""More than this in brackets beside a word is a remark, and no part of the answer."""


def answers_in(cell: str, question: str = "") -> tuple[list[str], str]:
    """The right answers in a cell, the main one first, and what is only a note on them."""
    cell = normalize("NFC", cell).strip(QUOTES)
    if cell.isalpha():  # most cells, and far quicker than the rest
        return [cell], ""
    notes = LOOSE_GRAMMAR.findall(cell) if " " in cell else []
    answers = [cell]
    if notes or not PLAIN.fullmatch(cell):
        cell = LOOSE_GRAMMAR.sub("", cell)
        answers, endings = _alternatives(" ".join(IN_BRACKETS.sub("", cell).split()), question)
        answers = _with_brackets_opened(cell, answers)
        asides = [aside for aside in IN_BRACKETS.findall(cell) if not is_number(aside)]  # `echt(2)`
        notes = asides + endings + notes
    forms = dict.fromkeys(form for answer in answers for form in _with_and_without_to(answer))
    return list(forms), ", ".join(map(str.strip, notes))


def _alternatives(text: str, question: str) -> tuple[list[str], list[str]]:
    """The answers between semicolons, commas and slashes, and the grammar among them."""
    text = TWO_ARTICLES.sub(r"\1 \3/\2 \3", text)  # `el/la estudiante`
    if text[:-1].isalpha() and len(text) > len("etc."):
        text = text.removesuffix(".")
    is_sentence = bool(SENTENCE.search(text) or CLAUSES.match(text))
    if is_sentence and (choice := CHOICE_OF_WORDS.search(text)):
        first, *others = choice[0].split("/")
        words = [first, *(_other_gender(first, other) or other for other in others)]
        return [text.replace(choice[0], word) for word in words], []
    if parts := PRINCIPAL_PARTS.fullmatch(text):
        return [parts[1]], [parts[2]]
    last, *rest = BETWEEN.split(text.strip(",;/+= "))
    answers, notes = [last], []
    for between, part in zip(rest[::2], rest[1::2], strict=True):
        if part in GERMAN_ARTICLES and last.istitle() and " " not in answers[-1]:
            answers[-1] = f"{part} {last}"  # `Haus, das`
        elif other := _other_gender(last, part):
            answers.append(other)
        elif _is_note(part, last) and not (is_sentence or _is_unit(last, between, part)):
            notes.append(part)
        elif _is_unit(last, between, part) or (
            between[0] in ",，、" and (is_sentence or _is_one_phrase(text, question))
        ):
            answers[-1] = last = last + between + part
        elif between == "/" or ("/" in between and "/" in question):
            answers[-1:] = _swapped(answers[-1], part, "/" in question)
            last = answers[-1]
        elif part:
            answers.append(last := part)
    return answers, notes


def _is_unit(before: str, between: str, after: str) -> bool:
    """`km/h`: a part with no vowel is no word."""
    return (
        between == "/"
        and len(before + after) <= 6
        and any(re.fullmatch("[b-df-hj-np-tv-xz]+", part) for part in (before, after))
        and len(before) <= 3
    )


def _is_one_phrase(text: str, question: str) -> bool:
    """Whether its commas are only commas. A phrase usually has the same shape as its meaning."""
    parts, question = re.split(" ?[,，、] ?", text), IN_BRACKETS.sub("", question).strip()
    if all(map(PREFIXED_PHRASE.match, parts)):  # `el coche, el auto`
        return False
    if commas := len(re.findall("[,，、]", question)):
        are_verbs = question.startswith("to ")
        return commas == len(parts) - 1 and not are_verbs
    if all(" " not in part for part in parts):
        return False
    return not question or len(question.removeprefix("to ").split()) >= max(
        3, len(text.split()) - 1
    )


def _swapped(before: str, after: str, question_has_a_slash: bool) -> list[str]:
    """The answers on each side of a slash. In a phrase it swaps one word: `hace frío/calor`."""
    (*start, one), (other, *end) = before.split() or [""], after.split() or [""]
    if not end and is_word(before):  # `el coche/auto`, where the gender could change
        return [before, after]
    is_parallel = {word[:4] for word in (*start, one)} & {word[:4] for word in (other, *end)}
    if end and (is_parallel or PREFIXED_PHRASE.match(after) or not question_has_a_slash):
        return [before, after]
    return [" ".join((*start, word, *end)) for word in (one, other)]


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
    """English `to`, `to be`, `the` and `an` teach nothing of the word, so they may be left out."""
    found = re.fullmatch(r"[Tt]o (?:be )?(\w.*)|(?:[Tt]he|[Aa]n) (\w.*)", answer)
    if not found or SENTENCE.search(answer):
        return [answer]
    if found[1]:
        return [answer[len("to ") :], answer, found[1]]
    return [found[2], answer] if found[2].isalpha() and found[2].islower() else [answer, found[2]]
