"""What becomes of each entry, and how the player is told."""

import pytest

from wordle_tui.words.reading import read


def list_of(text):
    return read("/lists/mine.csv", text.encode())


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("fig\nlime", "Read 2 of 2 entries from mine.csv."),
        (
            "lemon\nLEMON\nstar fruit\nr2d2\ndon't\nwon't\nox\nincomprehensibility\n???\nmango",
            "Read 2 of 10 entries from mine.csv. Skipped 1 phrase, 1 long word, 1 short word, "
            "1 entry with digits, 2 entries with punctuation, 1 entry with no word and 1 repeat.",
        ),
        (
            "wry\t/raɪ/\tdrily funny\nper se\t/pɜː/\tin itself",
            "Read 1 of 2 entries from mine.csv: words from column 1, meanings from column 3. "
            "Skipped 1 phrase.",
        ),
        ("word\nwork\nworld", 'Read 2 of 2 entries from mine.csv. Took "word" as a header.'),
        (
            "Week 3\n\nNo,Word\n1,fig\n2,\n3",
            "Read 1 of 3 entries from mine.csv: words from column 2. Skipped 2 entries with no "
            'word. Took "Week 3" as a title and "No, Word" as a header.',
        ),
        (
            "Hund,dog\nKuh,cow",
            "Read 2 of 2 entries from mine.csv: words from column 1, meanings from column 2. "
            "If those are the wrong columns, use --columns WORD,MEANING.",
        ),
        (
            "Sour:\nlime\nSweet:\nfig\npear",
            "Read 3 of 5 entries from mine.csv. Skipped 2 headings or notes.",
        ),
        (
            '{"words": ["fig", "***", null]}',
            'Read 1 of 3 entries from mine.csv: key "words". Skipped 2 entries with no word.',
        ),
        (
            "My \x1b]0;x\x07 words\n\nfig\nlime",
            'Read 2 of 2 entries from mine.csv. Took "My ]0;x words" as a title.',
        ),
    ],
)
def test_the_account(text, report):
    assert list_of(text).how_it_was_read() == report


def test_long_words_are_only_studied():
    words = list_of("wry - dry\nsesquipedalian - wordy\nincomprehensibility - fog")
    assert (words.meanings, words.lengths) == ({"wry": "dry"}, [3])
    assert words.entries == {"wry": "dry", "sesquipedalian": "wordy"}
    assert "Read 1 of 3" in words.how_it_was_read()
    assert "2 long words" in words.how_it_was_read()


def test_a_word_on_several_rows_keeps_each_sense_once():
    words = list_of("word,meaning\nnote,\nwry,dry\nnote,a letter\nnote,a tone\nnote,a letter")
    assert words.meanings == {"note": "a letter; a tone", "wry": "dry"}
    assert "Read 2 of 5" in words.how_it_was_read()
    assert "Skipped 1 repeat. Joined 2 more meanings" in words.how_it_was_read()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("to wane - fade\n(to) ebb - recede\nwry - dry", "wane ebb wry"),
        ("der Hund, -e\tdog\nDie Kuh\tcow", "hund kuh"),
        ("der See\tlake\ndie See\tsea", "see"),
        ("la vaca,cow\nl'eau,water", "vaca eau"),
        ("der Hund, die Kuh, das Huhn", "hund kuh huhn"),
        ("Hof:\nder Hund\ndie Kuh\nWald:\ndas Reh", "hund kuh reh"),
        ("de hond\nde koe\nhet paard", "hond koe paard"),
        ("a priori - by theory\nde facto - in fact\nto give up - quit\nwry - dry", "wry"),
    ],
)
def test_a_word_is_played_without_its_prefix(text, words):
    assert list(list_of(text).meanings) == words.split()


def test_meanings_keep_joiners_and_nothing_else_unprintable():
    words = list_of("going\tمی\u200cروم\u202e\ncook\t👩\u200d🍳\x07")
    assert words.meanings == {"going": "می\u200cروم", "cook": "👩\u200d🍳"}


@pytest.mark.parametrize(
    ("text", "words", "is_turkish"),
    [
        ("ILIK\nİĞNE\nSIRA", "ılık iğne sıra", True),
        ("Isı\nşeker\nekmek", "ısı şeker ekmek", True),
        ("I\u0307PEK\nALTIN", "ipek altın", True),
        ("İzmir ICE fig lime pear plum sloe yam", "izmir ice fig lime pear plum sloe yam", False),
        ("ŞARPE\nINIMĂ", "şarpe inimă", False),
        ("ICE\tsoğuk\nINK\tyazı", "ice ink", False),
    ],
)
def test_only_a_turkish_list_has_a_dotless_i(text, words, is_turkish):
    read_back = list_of(text)
    assert (list(read_back.meanings), read_back.spelling.turkish) == (words.split(), is_turkish)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("η θάλασσα\tsea\nτο σπίτι\thouse\nνερό\twater", "θάλασσα σπίτι νερό"),
        ("λόγος\tword\nσπίτι\thouse\nνερό\twater", "λόγος σπίτι νερό"),
        ("bonito/a\tpretty\namigo(a)\tfriend\n¿dónde?\twhere", "bonito amigo dónde"),
    ],
)
def test_a_textbook_s_entries(text, words):
    assert list(read("list", text.encode()).meanings) == words.split()


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("hund katze kind hand gift hut rock brief tag tisch boot haus", "German"),
        ("abate terse lucid zzyzxq qwxyz", "English"),
    ],
)
def test_a_short_list_needs_more_than_half_to_be_english(words, language):
    assert read("list", words.replace(" ", "\n").encode()).language.name == language
