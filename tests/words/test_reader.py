import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_tui.words.reading import read
from wordle_tui.words.report import WordListError

WORDS = {"lemon": "", "mango": "", "peach": ""}
MEANINGS = {"terse": "using few words", "vapid": "dull, flat", "wry": "drily funny"}


def words_of(text, encoding="utf-8"):
    return read("list", text.encode(encoding)).meanings


@pytest.mark.parametrize(
    "text",
    [
        "lemon\nmango\npeach",
        "Lemon\r\n  MANGO \r\n\r\npeach\r\nlemon\r\n",
        "lemon\rmango\rpeach\r",
        "lemon\n\nmango\n\npeach\n",
        "lemon, mango, peach.",
        "lemon;mango;peach\n",
        "lemon,\nmango,\npeach,\n",
        "lemon, star fruit, mango\nkiwi's, peach, r2d2, x",
        '"lemon"\n"mango"\n"peach"',
        "lemon,\n,mango\npeach,",
        "lemon mango peach",
        "lemon  mango  peach",
        "lemon\nstar fruit\nmango\npeach",
        "1. lemon\n2) mango\n(3) peach",
        "1 lemon\n2 mango\n3 peach",
        "1.\tlemon\n2.\tmango\n3.\tpeach",
        "Fruit\n- lemon\n* **mango**\n• peach",
        "Citrus\n- lemon\n\nOthers\n- mango\n- peach",
        "# fruit\nlemon\n// more\nmango\npeach",
        "Word\nlemon\nmango\npeach",
        "word\nlemon\nmango\npeach",
        "Fruit\n\nlemon\nmango\npeach",
        "Fruit\n=====\nlemon\nmango\npeach",
        "Fruit:\nlemon\nmango\npeach",
        "Things to eat\n\nlemon mango peach",
        "Spelling words for Monday\nlemon, mango, peach",
        "Class 4, autumn term\n\nlemon\nmango\npeach",
        "Vocabulary: fruit\nlemon\nmango\npeach",
        "Things to eat\nWords\nlemon\nmango\npeach",
        "lemon 9,021\nmango 700\npeach 6",
        "    902 lemon\n     70 mango\n      6 peach",
        "word count\nlemon 902\nmango 70\npeach 6",
        "Rang;Stichwort;Anteil\n1;lemon;0,5\n2;mango;0,3\n3;peach;0,2",
        "lemon,1.2e-5\nmango,1e-5\npeach,2e-6",
        "Word,Level\nlemon,easy\nmango,hard\npeach,easy",
        '["lemon", "Mango", "k*wi", 7, null, "peach"]',
        '// fruit\n["lemon", "mango", "peach"]',
        '```json\n["lemon", "mango", "peach"]\n```',
        "```text\nlemon\nmango\npeach\n```",
        '{"title": "fruit", "words": ["lemon", "mango", "peach"]}',
        "words = ['lemon', 'mango', 'peach'];",
        '{"fruit": ["lemon", "mango", "peach"]}',
        '{"solutions": ["lemon", "mango", "peach"], "guesses": ["aahed", "aalii"]}',
        "---\ntitle: Words\ntags: fruit\n---\n- [ ] lemon\n- [x] mango\n- [ ] peach",
        "Date: ______\nlemon\nmango\npeach",
        "Citrus:\nlemon\nOthers:\nmango\npeach",
        "Week 1,Week 2,Week 3\nlemon,mango,peach\nmango,peach,lemon",
        '{"lemon": 902, "mango": 70, "peach": 6}',
        '[{"word": "lemon"}, {"word": "mango"}, {"word": "peach"}]',
        '[null, {"word": "lemon"}, "mango", {"word": "peach"}]',
        "1. lemon\n2. mango\npeach",
        "1. lemon\nmango\n3. peach",
        "lemon\nmango\n1. peach\n2. mango\n3. lemon",
        "l. lemon\nm. mango\nn. peach",
        "lemon;en;1\nmango;en;1\npeach;en;1",
        "fruit\tlemon\nfruit\tmango\nfruit\tpeach",
        "lemon\t/ˈlemən/\nmango\t/ˈmæŋɡəʊ/\npeach\t/piːtʃ/",
        "Week 1,Week 2\nlemon,mango\npeach,lemon",
        "lemon, mango\npeach",
        "# Sour\nlemon\nlemon\n# Sweet\nmango\npeach",
        "# Sour\nlemon lemon lemon\n# Sweet\nmango peach mango",
        "The Orchard\n\nlemon\nmango\npeach",
        "3\nlemon/SM\nmango/M\tpo:noun\npeach",
    ],
)
def test_forms_without_meanings(text):
    assert words_of(text) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "terse - using few words\nvapid: dull, flat\nwry—drily funny",
        "Hard ones\n1. terse (adj.) - using few words\n2. vapid = dull, flat\n- wry – drily funny",
        "Adjectives\nterse - using few words\nvapid - dull, flat\nwry - drily funny",
        "terse - using few words\n    curt\nvapid - dull, flat\nwry - drily funny",
        "Word - Meaning\nterse - using few words\nvapid - dull, flat\nwry - drily funny",
        "terse   using few words\nvapid   dull, flat\nwry     drily funny",
        "terse\nusing few words\n\nvapid\ndull, flat\n\nwry\ndrily funny",
        "terse\nusing few words\nvapid\ndull, flat\nwry\ndrily funny",
        'terse,using few words\nvapid,"dull, flat"\nwry,drily funny',
        "terse, using few words\nvapid, dull, flat\nwry, drily funny",
        'terse,"using few\nwords"\nvapid,"dull, flat"\nwry,drily funny',
        "terse;using few words\nvapid;dull, flat\nwry;drily funny",
        "using few words\tterse\ndull, flat\tvapid\ndrily funny\twry",
        "style;terse;adj;using few words\nstyle;vapid;adj;dull, flat\nhumour;wry;adj;drily funny",
        "sep=;\nExport;;\n;;\nNo;Definition;Term\n1;using few words;terse\n2;dull, flat;vapid\n"
        "3;drily funny;wry",
        "Made by;Class 4\n\nID;GRE word;Meaning\n1;terse;using few words\n2;vapid;dull, flat\n"
        "ID;GRE word;Meaning\n3;wry;drily funny",
        "| Word | Meaning |\n|---|---|\n| terse | using few words |\n| vapid | dull, flat |\n"
        "| wry | drily funny |",
        "#separator:tab\n#html:true\nterse\tusing <i>few</i>&nbsp;words\nvapid\tdull,<br>flat\n"
        "wry\tdrily funny\nde trop\tnot wanted",
        "terse:\n  using few words\nvapid:\n  dull, flat\nwry:\n  drily funny",
        "1. terse\n   - using few words\n2. vapid\n   - dull, flat\n3. wry\n   - drily funny",
        "Adjectives\n\nterse\nusing few words\n\nvapid\ndull, flat\n\nwry\ndrily funny",
        "terse -> using few words\nExample: terse note\nvapid -> dull, flat\nExample: vapid talk\n"
        "wry -> drily funny",
        "terse\tusing few words;vapid\tdull, flat;wry\tdrily funny",
        "#;Meaning;Word\n1;using few words;terse\n2;dull, flat;vapid\n3;drily funny;wry",
        "Adjektiv;Erklärung\nterse;using few words\nvapid;dull, flat\nwry;drily funny",
        "Word;Meaning;;Word;Meaning\nterse;using few words;;wry;drily funny\nvapid;dull, flat;;;",
        json.dumps({"title": "GRE", "deck": [{"term": w, "back": m} for w, m in MEANINGS.items()]}),
        "terse,using few words\nvapid,dull, flat\nwry,drily funny",
        "word,meaning,pos\nterse,using few words,adj\nvapid,dull, flat,adj\nwry,drily funny,adj",
        "terse\t/tɜːs/\tusing few words\nvapid\tˈvæpɪd\tdull, flat\nwry\t[raɪ]\tdrily funny",
        "terse\tTERS\tusing few words\nvapid\tVAP-id\tdull, flat\nwry\tR-ye-EE\tdrily funny",
        "terse /tɜːs/ - using few words\nvapid [ˈvæpɪd] - dull, flat\nwry - drily funny",
        "terse\t9f3a\tusing few words\nvapid\t01bc\tdull, flat\nwry\tfade\tdrily funny",
        "terse;gre::a;using few words\nvapid;gre::b;dull, flat\nwry;gre::c;drily funny",
        "terse;A terse note.;using few words\nvapid;Such vapid talk;dull, flat\n"
        "wry;A wry smile;drily funny",
        "n.\tterse\tusing few words\nv.\tvapid\tdull, flat\nadj.\twry\tdrily funny",
        "a.\tterse\tusing few words\nb.\tvapid\tdull, flat\nc.\twry\tdrily funny",
        "# Style\n1;terse;using few words\n2;vapid;dull, flat\n# Humour\n3;wry;drily funny",
        "# Words\n## terse\nusing few words\n\n## vapid\ndull, flat\n## wry\nMeaning: drily funny",
        "### terse\n* **Type:** adj\n* **Meaning:** using few words\n### vapid\n* **Type:** adj\n"
        "* **Meaning:** dull, flat\n### wry\n* **Type:** adj\n* **Meaning:** drily funny",
        "terse\nDefinition: using few words\nExample: a terse note\n\nvapid\n"
        "Definition: dull, flat\nExample: vapid talk\n\nwry\nDefinition: drily funny",
        json.dumps(MEANINGS),
        json.dumps(list(MEANINGS.items())),
        json.dumps([{"id": 1, "definition": m, "word": w} for w, m in MEANINGS.items()]),
        json.dumps({word: {"definition": meaning} for word, meaning in MEANINGS.items()}),
    ],
)
def test_forms_with_meanings(text):
    assert words_of(text) == MEANINGS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("terse\tcurt\nvapid\tdull", {"terse": "curt", "vapid": "dull"}),
        ("terse - curt\nvapid - dull", {"terse": "curt", "vapid": "dull"}),
        ("Wort;Bedeutung\nHund;dog", {"hund": "dog"}),
        ("terse,adj,curt\nvapid,adj,dull", {"terse": "curt", "vapid": "dull"}),
        ("term - a fixed period\nwry - dry", {"term": "a fixed period", "wry": "dry"}),
        ("terse (adj) curt\nabate v. to ease", {"terse": "(adj) curt", "abate": "v. to ease"}),
        (
            "Abate\nverb\nto ease\n\nWag\nnoun\na wit",
            {"abate": "verb to ease", "wag": "noun a wit"},
        ),
        (
            "to abate - lessen\nto decry - damn\nwry - dry",
            {"abate": "lessen", "decry": "damn", "wry": "dry"},
        ),
        ("terse,curt\nvapid,dull", {"terse": "curt", "vapid": "dull"}),
        ("wry,dry, droll\nterse,curt", {"wry": "dry, droll", "terse": "curt"}),
        (
            "wry,dry,droll\nwag,a joker\nfop,beau,dandy",
            {"wry": "dry, droll", "wag": "a joker", "fop": "beau, dandy"},
        ),
        ("wry\tdry; droll;wag\ta wit;", {"wry": "dry; droll", "wag": "a wit"}),
        ("wry,dry; droll, arch;wag,a wit", {"wry": "dry; droll, arch", "wag": "a wit"}),
        ('"wry","dry; droll","A wry smile."', {"wry": "dry; droll"}),
        (
            'wry,"1. dry\n\n# 2:\n- bent"\nwag,"a wit:\n"',
            {"wry": "1. dry # 2: - bent", "wag": "a wit:"},
        ),
        ("wry\tas in:\nwag\ta wit", {"wry": "as in:", "wag": "a wit"}),
        ("wry\nadj. dry\n\nwag\nn. a wit", {"wry": "adj. dry", "wag": "n. a wit"}),
        ("## wry\ndry\n## wag\nwit\n## fop\nbeau", {"wry": "dry", "wag": "wit", "fop": "beau"}),
        ("Hund,der,dog\nKuh,die,cow\nHuhn,das,hen", {"hund": "dog", "kuh": "cow", "huhn": "hen"}),
        (
            "to ease\tabate\nan old saying\tadage\ncurt\tterse",
            {"abate": "to ease", "adage": "an old saying", "terse": "curt"},
        ),
        ("猫\tcat\n犬\tdog", {"cat": "猫", "dog": "犬"}),
        (json.dumps({"wry": "\x1b[32mdry\x1b[0m"}), {"wry": "dry"}),
        (
            "Back,Front\ndry; arch,wry\na wit; a card,wag",
            {"wry": "dry; arch", "wag": "a wit; a card"},
        ),
        ("wry\t7\tdry\nwag\t8\twit\nfop: beau", {"wry": "dry", "wag": "wit"}),
        ("owl,🦉\ndog,🐶", {"owl": "🦉", "dog": "🐶"}),
        ("Topic,Level,Word,Word\nfruit,easy,fig,lime", {"fig": "", "lime": ""}),
        ("Id,Word,Meaning,Word,Meaning\n1,wry,dry,wag,wit", {"wry": "dry", "wag": "wit"}),
        ("Meaning,Word,Meaning,Word\ndry,wry,wit,wag", {"wry": "dry", "wag": "wit"}),
        ("Word,Word,Word\n7,fig\n8,lime,plum", {"fig": "", "lime": "", "plum": ""}),
        ("Spanish,English\nperro,dog", {"perro": "dog"}),
        ("Root word,Word,Meaning\nlacon,laconic,curt", {"laconic": "curt"}),
        ("Topic,Word List\nfruit,lemon\nbirds,crane", {"lemon": "", "crane": ""}),
        (
            "wry\tdry\tgre\nterse\tcurt\tgre\nvapid\tdull\tgre",
            {"wry": "dry", "terse": "curt", "vapid": "dull"},
        ),
        (
            '{"wry": ["dry"], "term": ["span", "spell"], "terse": ["curt"]}',
            {"wry": "dry", "term": "span; spell", "terse": "curt"},
        ),
        (
            "count, level, fig, lime\nplum, pear, kiwi, sloe",
            dict.fromkeys("count level fig lime plum pear kiwi sloe".split(), ""),
        ),
        ("Fig\nlemon\n\nplum\n  SLOE", dict.fromkeys("fig lemon plum sloe".split(), "")),
        ("lemon\nword\nterm", {"lemon": "", "word": "", "term": ""}),
        ("word 90\nterm 80\nname 7", {"word": "", "term": "", "name": ""}),
        ('wry\t"dry" humour\nterse\t5" long', {"wry": '"dry" humour', "terse": '5" long'}),
        ("wry\t[/x] <b>\x1b[31mdry\u202e\x1b[2J", {"wry": "[/x] <b>dry[2J"}),
    ],
)
def test_words_and_meanings_are_told_apart(text, expected):
    assert words_of(text) == expected


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("terse curt\nvapid dull", "word - meaning"),
        ("abate to grow weaker\nadage an old saying", "word - meaning"),
        ("terse\ncurt\n\nvapid\ndull\n\nwry\ndry", "word - meaning"),
        ("terse:\n  curt\nvapid:\n  dull", "word - meaning"),
        ("1. terse\n   - curt\n2. vapid\n   - dull", "word - meaning"),
        ("Fruit\nfig\nlime\n\nBirds\nowl\nwren", "start a heading with #"),
        ("Fruit: fig, lime, plum\nBirds: owl, wren, rook", "take the headings out"),
        ("FRUIT\nlime\nfig\nplum\npear", "start a title with #"),
        ("abate-to lessen\nadept-very skilled", "word - meaning"),
        ("Animal,Home,Food\nowl,barn,mice\nbee,hive,nectar", "--columns"),
        ("ad hoc - for this\nper se - as such", 'only entries such as "ad hoc"'),
        ("Word: terse\nMeaning: curt\n\nWord: vapid\nMeaning: dull", "no word"),
        ('{"fruit": ["fig", "lime"], "birds": ["owl", "wren"]}', "one array of words"),
        ("Fruit\n\nLemon\nMango", "start a title with #"),
        ('terse,"curt"\nvapid,"dull and\nwry,dry', "quotes do not pair"),
        ('["lemon", "mango"', "JSON is broken on line 1"),
        ("[" * 100_000, "JSON"),
        (" \n\n", "empty"),
        ("Word,Definition,Part of speech\n", "no word"),
        ("lemon\nman\0go\npeach", "binary"),
        ("a\nb2\nice cream", "no word of 3 to 12 letters"),
        ("{\\rtf1 lemon}", "plain text"),
        ("%PDF-1.4\n", "plain text"),
        ("\ufeff<html>lemon", "plain text"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_settled_is_refused_with_a_remedy(text, remedy):
    with pytest.raises(WordListError, match=remedy):
        words_of(text)


def test_quotes_are_read_however_late_the_first_comes():
    text = "wry,drily funny\nwag,a born wit\n" * 600 + 'vapid,"dull, flat"'
    assert words_of(text)["vapid"] == "dull, flat"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert list(words_of("Straße\r\nÜbung\r\ncafé\r\n", encoding)) == ["straße", "übung", "café"]


def test_accents_are_composed():
    assert list(words_of(unicodedata.normalize("NFD", "niño\nЙогурт"))) == ["niño", "йогурт"]


@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [
        ("река улица книга окно человек работа время город", "cp1251", "Windows-1251"),
        ("żółty miasto książka człowiek ręka łódka święto część", "cp1250", "Windows-1250"),
        ("řeka město večer člověk příklad děkuji žena růže", "cp1250", "Windows-1250"),
        ("çalışma yağmur ışık öğrenci kapı şehir güneş değil", "cp1254", "Windows-1254"),
        ("θάλασσα σπίτι νερό άνθρωπος βιβλίο ημέρα", "cp1253", "Windows-1253"),
        ("café crème élève fenêtre garçon être déjà", "mac-roman", "MacRoman"),
        ("図書館 友だち 食べる 新しい ありがとう", "shift-jis", "CP932"),
        ("lemon mango", "utf-16", "UTF-16"),
    ],
)
def test_an_older_encoding_is_read_and_named(words, encoding, name):
    read_back = read("list", words.replace(" ", "\r\n").encode(encoding))
    assert list(read_back.meanings) == words.split()
    said = f"Read it as {name}; if the letters look wrong, save it as UTF-8."
    assert read_back.how_it_was_read().endswith(said)


@pytest.mark.parametrize("text", ["lemon", "limón", "\ufefflemon", "\x1b[31mlemon\x1b[0m"])
def test_nothing_is_said_of_utf8(text):
    assert read("list", text.encode()).how_it_was_read() == "Read 1 of 1 entry from list."


@pytest.mark.parametrize("first", ["BMW", "OTTO", "dex", "MZungu"])
@pytest.mark.parametrize("rest", ["\nlemon", "\nlimón", "\tfür dich\nlemon\tsour"])
def test_a_list_may_start_as_a_binary_format_does(first, rest):
    assert next(iter(words_of(first + rest))) == first.lower()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1251"])
def test_an_encoding_may_show_only_late_in_a_file(encoding):
    text = "lemon\n" * 200 + "река\nулица\nкнига\nчеловек\n" * 50
    assert list(words_of(text, encoding)) == ["lemon", "река", "улица", "книга", "человек"]


PIECES = [
    "lemon",
    "Word",
    "Fig",
    "\n\n",
    "\n ",
    " v. ",
    "'",
    "a b",
    "é",
    "1.",
    "7",
    "#",
    "#separator:",
    "{{c1::fig}}",
    "der ",
    "<br>",
    " - ",
    *',;\t|:"[]{}() ',
    "\n",
    "\n",
    "\r",
]
JSON = st.recursive(
    st.sampled_from(["lemon", "a b", "", 7, None]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["word", "meaning", "fig", "lime"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=250)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode)
    | JSON.map(json.dumps).map(str.encode),
    st.sampled_from([None, None, "1", "2,1", "word,meaning"]),
)
def test_any_bytes_give_a_list_or_the_clear_error(data, columns):
    try:
        meanings = read("list", data, columns).entries
    except WordListError:
        return
    assert meanings
    assert all(word.isalpha() and 3 <= len(word) <= 16 for word in meanings)
    assert all(meaning.isprintable() for meaning in meanings.values())
