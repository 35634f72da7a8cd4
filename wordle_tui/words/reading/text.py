"""From a file's bytes to its text, refusing whatever would come out garbled."""

import codecs
import re
from contextlib import suppress

from wordle_tui.words.report import WordListError

SAVE_AS_UTF8 = "save it as UTF-8"
BINARY = "it is a binary file; give a text file or a workbook"
# The UTF-32 marks come first, because one of them begins with a UTF-16 mark.
BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}
DOCUMENTS = ("%pdf-", "{\\rtf", "<!doctype", "<html", "<?xml")
# Nearly any bytes are valid Windows-1252, so its letters must also fit one of its languages.
WESTERN_ALPHABETS = (
    "àáâäçèéêëíîïñóôöúûüß",  # German, Spanish, Dutch and loan words in English
    "àâæçèéêëîïôœùûüÿ",  # French
    "àáâãçéêíóôõúüªº",  # Portuguese
    "àçèéìíïòóùúü",  # Italian and Catalan
    "åäæéöøšüž",  # Nordic
    "áæðéíóöúýþ",  # Icelandic
)
GARBLED = (
    r"[À-ÿ]{3}"  # another script altogether
    r"|[a-zß-ÿ][À-ÖØ-ÞŠŒŽŸ]"  # a capital inside a word
    r"|[A-Za-zÀ-ÿ][¡-©¬¯-±³¶¸¹¼-¿†‡‰„˜“”]+[A-Za-zÀ-ÿ]|[a-z]‚"  # a symbol inside a word
    r"|è[aeiouy]|[ìù][a-z]"  # Czech, whose č, ě and ů stand where these never do
    r"|[ÂÃÐÑ][¡-¿]"  # some lines in UTF-8
)
COLOUR_CODE = r"\x1b\[[0-9;]*m"


def text_of(data: bytes) -> str:
    text = _decoded(data)
    start = text[:4096]
    if start.lstrip().lower().startswith(DOCUMENTS):
        raise WordListError("it is a formatted document; save it as plain text")
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19\x1c-\x1f]", start))
    if "\0" in text or controls * 20 > len(start):
        raise WordListError(BINARY)
    # Files that were joined have several byte order marks.
    return re.sub(COLOUR_CODE, "", _unscrambled(text).replace("\ufeff", ""))


def _decoded(data: bytes) -> str:
    encoding = next(
        (name for marks, name in BYTE_ORDER_MARKS.items() if data.startswith(marks)), ""
    )
    try:
        return data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError:
        if encoding:
            raise WordListError(f"its text is cut off or damaged; {SAVE_AS_UTF8}") from None
    if b"\0" in data:
        raise WordListError(BINARY)
    text = data.decode("cp1252", "replace")
    letters = {c for c in set(text) if c.isalpha() and not c.isascii()}
    fits = any(letters <= set(alphabet + alphabet.upper()) for alphabet in WESTERN_ALPHABETS)
    if not fits or "\ufffd" in text or re.search(GARBLED, text):
        raise WordListError(f"its encoding is not UTF-8, UTF-16 or Windows-1252; {SAVE_AS_UTF8}")
    return text


def _unmarked_encoding(data: bytes) -> str:
    """In UTF-16 each space and line end has a zero byte, always on the same side."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if bool(even) == bool(odd) or even + odd < max(2, data.count(b"\n")):
        return "utf-8"
    return "utf-16-le" if odd else "utf-16-be"


def _unscrambled(text: str) -> str:
    """Mend UTF-8 that was opened as Windows-1252 and saved again: straÃŸe is straße."""
    if not text.isascii():
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return text
