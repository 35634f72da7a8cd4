import json

import pytest

from tests.benchmarks.coach import Player
from tests.benchmarks.solver import first_suggestion
from wordle_tui import Difficulty, Game, score
from wordle_tui.coach import solve
from wordle_tui.coach.lexicon import Fitting
from wordle_tui.coach.solver import LikelyTypo, Solution, Suggestion, solution
from wordle_tui.coach.work import unwatched
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import parse_rows
from wordle_tui.core.spelling import AS_WRITTEN
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import DICT, open_list

ROWS = ["crane:-yy--", "solar:-y-yg"]


def solved(words, *rows, **rules):
    scored = parse_rows(rows, AS_WRITTEN)
    return solution(words, [Position(len(scored[0][0]), scored=scored, **rules)], unwatched)


def test_every_legal_word_that_fits_is_given_with_the_unlikely_apart(common):
    found, scored = solved(common, *ROWS), parse_rows(ROWS, AS_WRITTEN)
    legal = (DICT / "guesses/5").read_text().split()
    fitting = [word for word in legal if all(score(g, word) == reply for g, reply in scored)]
    assert sorted(found.boards[0].likely + found.boards[0].unlikely) == fitting
    assert found.boards[0].likely[:2] == ["major", "favor"]
    assert found.boards[0].unlikely[-3:] == ["payor", "maror", "taxor"]
    assert (found.boards[0].total, len(found.suggestions), found.typo) == (12, 3, None)


def test_a_suggestion_s_figures(list_of):
    found = solved(list_of("aqx bqx cqx dqx abc"), "zqx:-gg")
    # aqx wins one time in four, and otherwise leaves three.
    assert found.suggestions[:2] == [
        Suggestion("abc", 1, 0, 2),
        Suggestion("aqx", 2.25, 0.25, 2.5),
    ]


def test_a_listed_word_is_likelier_than_a_known_one_and_that_than_a_rare_one(common):
    found = solved(common, "giant:g-gg-", "crane:--gg-")
    assert found.boards[0] == Fitting(["gland"], ["guano", "glans"], ["guana", "guans"])
    chances = {each.word: each.win_chance for each in found.suggestions}
    assert chances["gland"] > 0.5 > chances["guano"] > 0.1


def test_beside_a_short_list_a_well_known_word_is_not_rare():
    words = solved(open_list("gre-words"), *ROWS).boards[0]
    assert (words.likely, words.less_likely[0], words.rare[-1]) == (["abhor"], "major", "taxor")


def test_words_that_people_use_come_before_those_that_they_do_not():
    words = solve(["saner:gg-gg"])["candidates"]
    assert all(words.index("safer") < words.index(rare) for rare in ("saker", "sawer", "sayer"))


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize(
    "rows",
    [
        ["crane:--gg-"],
        ["fuzzy:----y", "crane:-----"],
        ["crane:-yy--", "solar:-y-yg"],
    ],
)
def test_the_suggestions_are_in_the_order_of_the_figure_that_they_show(rows, difficulty):
    found = solve(rows, difficulty=difficulty)["suggestions"]
    figures = [each["expected_guesses"] for each in found]
    assert len(figures) == 3
    assert 1 < figures[0] <= figures[1] <= figures[2] < 4


def test_on_hard_the_opener_escapes_the_families_of_words(common):
    answers = [word for word in common.meanings if word[1:] in ("atch", "aste")]
    assert 0 not in Player(first_suggestion(common)).play_all(answers, Difficulty.HARD)


@pytest.mark.parametrize(
    ("language", "row", "common_form"),
    [
        ("spanish", "tiend:gggg-", "tiene"),
        ("french", "avonz:gggg-", "avons"),
        ("german", "hundz:gggg-", "hunde"),
    ],
)
def test_other_languages_are_weighed_too(language, row, common_form):
    assert solve([row], language)["suggestions"][0]["word"] == common_form


@pytest.mark.parametrize(
    "row", ["ditch:-gggg", "ducks:-gggg", "shirs:ggg-g", "fucky:gggg-", "wicks:-gggg"]
)
def test_an_obscenity_fits_but_is_never_likely_or_suggested(common, row):
    found, obscenities = solved(common, row), {"bitch", "fucks", "shits", "micks"}
    assert obscenities & set(found.boards[0].rare)
    assert obscenities.isdisjoint(each.word for each in found.suggestions)


def test_when_only_rare_words_fit_they_are_the_likely_ones(common):
    assert solved(common, "doily:gggg-").suggestions == [Suggestion("doilt", 0, 1, 1)]


def test_answers_from_outside_the_list_are_found(common):
    answers = ["guano", "llano", "tabor", "films", "xylem"]
    assert not any(answer in common.meanings for answer in answers)
    assert 0 not in Player(first_suggestion(common)).play_all(answers, Difficulty.NORMAL)


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_suggestions_are_legal_at_the_difficulty(common, difficulty):
    game = Game("major", difficulty=difficulty).guess("crane")
    suggestions = solution(common, [game.position], unwatched).suggestions
    assert len({game.guess(suggestion.word) for suggestion in suggestions}) == 3


def test_easy_counts_as_normal(common):
    easy = Game("major", difficulty=Difficulty.EASY).guess("crane").guess("solar")
    assert solution(common, [easy.position], unwatched) == solved(common, *ROWS)


@pytest.mark.parametrize("attempts", [3, 2, 1])
def test_on_or_past_the_last_attempt_the_likeliest_words_are_suggested(common, attempts):
    found = solved(common, *ROWS, attempts=attempts)
    assert [suggestion.word for suggestion in found.suggestions] == found.boards[0].likely[:3]


@pytest.mark.parametrize("word", ["major", "qajor"])
def test_a_green_row_is_the_answer_even_if_unknown(common, word):
    assert solved(common, *ROWS, f"{word}:ggggg") == Solution([Fitting([word], [], [])], [])


def test_a_mistyped_tile_is_named(common):
    found = solved(common, "crane:-yy--", "solar:-y-yg", "manor:ggggg")
    assert (found.boards[0].total, found.suggestions, found.typo) == (0, [], LikelyTypo(0, 3))
    assert str(found.typo) == "No word fits. Check the 4th tile of row 1"
    assert solved(common, "crane:-yy--", "solar:-y-y-", "mayor:gg-gg").typo == LikelyTypo(1, 4)


def test_only_the_row_is_named_where_no_tile_stands_out(common):
    typo = solved(common, "crane:-yy--", "solar:ggyy-", "major:ggggg").typo
    assert (typo, str(typo)) == (LikelyTypo(1, None), "No word fits. Check row 2")


def test_a_guess_that_is_no_word_is_blamed_first(list_of):
    words = list_of("aqx bqx")
    assert solved(words, "azz:g--", "aqx:-gg").typo == LikelyTypo(0, 0)


def test_a_length_with_no_words_has_no_row_to_blame(list_of):
    assert solved(list_of("aqx bqx"), "crane:-----") == Solution([Fitting([], [], [])], [])


def test_solve_gives_plain_data(common):
    found = solve(ROWS)
    assert json.loads(json.dumps(found)) == found == solved(common, *ROWS).as_json()
    assert list(found) == ["count", "candidates", "suggestions"]
    assert list(found["suggestions"][0]) == [
        "word",
        "expected_left",
        "win_chance",
        "expected_guesses",
    ]
    assert solve(ROWS, difficulty="ultra")["suggestions"][0]["word"] in found["candidates"]


def test_with_no_rows_the_length_is_five_or_else_the_list_s_commonest(list_of):
    assert solve([], list_of("aqx bqx zzzqx").name)["candidates"] == ["zzzqx"]
    assert solve([], list_of("aqx zzqx yyqx").name)["candidates"] == ["zzqx", "yyqx"]


@pytest.mark.parametrize("row", ["night:ggg--", "darks:gggg-", "books:-gggg"])
def test_a_slur_fits_but_is_never_likely_or_suggested(row):
    position = Position(scored=parse_rows([row], AS_WRITTEN))
    found = solution(open_list("common-words"), [position], unwatched)
    assert ENGLISH.offensive & set(found.boards[0].unlikely)
    assert ENGLISH.offensive.isdisjoint(
        [*found.boards[0].likely, *(each.word for each in found.suggestions)]
    )
