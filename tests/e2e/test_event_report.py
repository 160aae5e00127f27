"""A tournament's report, in a real browser. The live pages draw their standings the same way."""

import json
from pathlib import Path

from browser import PHONE, scrolls_sideways
from playwright.sync_api import expect
from product import hannan, refusal
from tournaments import write_roster, write_settings

COOPERATOR = "constant:action=0"
DEFECTOR = "constant:action=1"

# Where the first and the last letter of an element's text are drawn, from the left.
ENDS = """element => {
    const texts = [...element.children].map((half) => half.firstChild).filter(Boolean);
    const left = (text, at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
    };
    return [left(texts[0], 0), left(texts.at(-1), texts.at(-1).length - 1)];
}"""


def report(*options, **settings):
    hannan("tournament", write_settings(**settings), *options, "--report", "lesson.html")
    return Path("lesson.html")


def write_game(*payoffs):
    """Each player has the actions `a` and `b`."""
    players = [
        {"name": name, "actions": ["a", "b"], "payoffs": own}
        for name, own in zip(["Row", "Column"], payoffs, strict=False)
    ]
    Path("game.json").write_text(json.dumps({"players": players}))
    return "game.json"


def write_duel(winner, loser):
    """The second action gets `winner` against the first, which gets `loser`."""
    return write_game([[0, loser], [winner, 0]], [[0, winner], [loser, 0]])


def test_a_report_replays_its_matches_with_no_network(visitor):
    page = visitor.open(report(house=["tit-for-tat", DEFECTOR], rounds=50, seed=7), PHONE, "dark")
    expect(page.get_by_text("2 entrants, 2 matches, seed 7.")).to_be_visible()
    page.get_by_role("link", name="tit-for-tat", exact=True).click()
    # Suckered once, for 0 against 5, and then both get 1.
    expect(page.locator(".meetings tbody tr").first.locator(".numeric")).to_have_text(
        ["0", "50", "0.980", "1.080"]
    )
    page.locator(".meetings a").first.click()
    expect(page.get_by_role("slider")).to_be_visible()
    assert not scrolls_sideways(page)
    expect(page).to_have_title(f"tit-for-tat against {DEFECTOR} · Hannan")
    page.go_back()
    page.go_back()
    expect(page).to_have_title("t · Hannan")
    expect(page.locator(".standings")).to_be_visible()


def test_a_report_of_200_entrants_stays_under_2_mb():
    roster = write_roster([f"{number:0200}" for number in range(200)])
    assert report("--rehearse", roster=roster, rounds=5).stat().st_size < 2_000_000


def test_a_report_cannot_take_the_place_of_a_roster():
    settings = write_settings(roster=write_roster(["Ada", "Bo"]))
    assert ".html" in refusal("tournament", settings, "--report", "class.csv")
    assert "Ada" in Path("class.csv").read_text()


def test_large_payoffs_keep_every_digit_and_zero_has_no_sign(visitor):
    game = write_duel(87_654_321, -0.25)
    page = visitor.open(report(game=game, house=[DEFECTOR, COOPERATOR], rounds=4))
    means = page.locator(".standings td.numeric")
    expect(means).to_have_text(["87,654,321 ± 0", "0 ± 0"])
    expect(page.locator(".duels tbody td")).to_have_text(["", "87,654,321", "0", ""])
    page.get_by_role("link", name=DEFECTOR, exact=True).click()
    expect(page.locator(".meetings tbody tr").first.locator(".numeric")).to_have_text(
        ["0", "4", "87,654,321", "0"]
    )


def test_close_means_are_told_apart(visitor):
    game = write_duel(3.0002, 3.0001)
    page = visitor.open(report(game=game, house=[COOPERATOR, DEFECTOR], rounds=4))
    expect(page.locator(".standings td.numeric")).to_contain_text(["3.0002000", "3.0001000"])
    expect(page.locator("th.scale span")).to_contain_text(["3.00010", "3.00020"])


def test_rounding_error_is_not_shown_as_a_difference(visitor):
    same = [[0.1, 0.1], [0.1, 0.1]]
    house = [COOPERATOR, DEFECTOR, "tit-for-tat", "random"]
    page = visitor.open(report(game=write_game(same, same), house=house, rounds=1))
    expect(page.locator(".standings td.numeric")).to_have_text(["0.1000 ± 0.0000"] * 4)


def test_the_standings_stand_alone_when_none_of_the_best_have_met(visitor):
    rows = [(f"row {number}", "Row") for number in range(64)]
    roster = write_roster([*rows, ("column", "Column")], header=("name", "role"))
    game = write_game([[1, 1], [1, 1]], [[0, 0], [0, 0]])
    page = visitor.open(report("--rehearse", game=game, roster=roster, rounds=1))
    assert page.locator(".standings .name").count() == 65
    assert page.locator(".duels").count() == 0


def test_a_match_of_one_player_can_be_replayed(visitor):
    page = visitor.open(report(game=write_game([1, 2]), house=[DEFECTOR], rounds=4))
    page.get_by_role("link", name=DEFECTOR).click()
    expect(page.locator(".meetings td")).to_have_text(["Nobody", "0", "4", "2.000", "\N{EN DASH}"])
    page.get_by_role("link", name="Nobody").click()
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_name_that_is_written_from_the_right_is_drawn_so(visitor):
    name = "عبد الرحمن بن محمد"
    roster = write_roster([name, "Bo"])
    page = visitor.open(report("--rehearse", roster=roster, rounds=1))
    first, last = page.locator(".standings").get_by_title(name).evaluate(ENDS)
    assert first > last
