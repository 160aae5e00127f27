"""The organiser's page, the room's, a tournament's report and `run --watch`, in a real browser."""

import csv
import json
import os
import re
from pathlib import Path

from browser import PHONE, scrolls_sideways
from live import WITH_ROOM, site_of
from playwright.sync_api import expect
from product import HANNAN, hannan, refusal
from referee import Process, Referee
from tournaments import Class, write_roster, write_settings

DEFECTOR = "constant:action=1"
MARKUP = '<img src=x onerror="document.title=1"></script><b>Bo'
ENDLESS = 10_000_000


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def guest(page, name):
    return page.locator(".guests li", has_text=name)


def ranked_names(page):
    return page.locator(".standings .name")


def download(page, label):
    with page.expect_download() as saving:
        button(page, label).click()
    path = Path(saving.value.suggested_filename)
    saving.value.save_as(path)
    return path


def test_a_tournament_goes_from_its_lobby_to_its_grades(visitor):
    write_settings(roster=write_roster(["Ada", MARKUP, "Cy"]), house=["tit-for-tat"], rounds=100)
    with Class(*WITH_ROOM) as lesson:
        page = visitor.open(site_of(lesson).link)
        room = visitor.open(site_of(lesson, "room's").link, PHONE)
        expect(guest(page, "Ada")).to_contain_text("Missing")
        assert site_of(lesson).token not in page.url

        with lesson.enter("Ada", "constant"), lesson.enter(MARKUP, DEFECTOR):
            expect(room.locator(".arrived li")).to_have_text(["Ada", MARKUP])
            expect(room.locator(".awaited li")).to_have_text(["Cy"])
            button(page, "Start with 2 in").press("Enter")
            expect(page.get_by_role("status")).to_have_text("Finished")

        # The defector gets 5 from Ada and (5 + 99) / 100 from tit-for-tat, which gets 0.99 and 3.
        means = {MARKUP: 3.02, "tit-for-tat": 1.995, "Ada": 1.5}
        for shown in [page, room]:
            expect(shown.get_by_role("status")).to_have_text("Finished")
            expect(ranked_names(shown)).to_have_text([*means, "Cy"])
            expect(shown.locator(".duels tbody td")).to_have_text(
                ["", "1.04", "5.00", "0.99", "", "3.00", "0.00", "3.00", ""]
            )
            assert shown.locator("img, main b").count() == 0
            assert not scrolls_sideways(shown)
        assert room.get_by_role("button").count() == 0

        # A second reader keeps the referee up, however slow the reloading is.
        with site_of(lesson).open("/events"):
            page.reload()
            expect(page.get_by_role("status")).to_have_text("Finished")
        with download(page, "Grades").open(encoding="utf-8-sig", newline="") as file:
            grades = {row["name"]: row["mean_payoff"] for row in csv.DictReader(file)}
        assert grades.pop("Cy") == ""
        assert {name: round(float(mean), 9) for name, mean in grades.items()} == means

        room.get_by_title(f"Ada gets 0.00 against {MARKUP}").click()
        room.locator(".meetings a").first.click()
        expect(room.get_by_role("heading", level=1)).to_contain_text("<img src=x onerror")
        expect(room.get_by_role("slider")).to_be_visible()

        report = download(page, "Report")
        visitor.leave()
        assert lesson.standings()[MARKUP]["rank"] == 1
    expect(ranked_names(visitor.open(report))).to_have_text([*means, "Cy"])


def test_play_is_paused_watched_joined_late_and_left(visitor):
    write_settings(roster=write_roster(["Ada", "Cy"]), house=["random"], rounds=ENDLESS)
    with Class() as lesson, lesson.enter("Ada", "hedge") as ada:
        page = visitor.open(site_of(lesson).link)
        button(page, "Start with 1 in").press("Enter")
        expect(page.locator(".progress")).to_contain_text(re.compile(r"about [\d,]+ \w+ left"))
        expect(guest(page, "Ada")).to_contain_text(re.compile(r"In · \S+ ms"))

        # Many updates later, the keyboard is still on the same button.
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_have_text("Paused")
        assert lesson.direct("status")["stage"] == "paused"

        page.get_by_role("link", name="Ada", exact=True).press("Enter")
        rounds = page.locator(".meetings tbody td").nth(2).inner_text()
        page.locator(".meetings a").first.press("Enter")
        heading = page.locator(".masthead:visible")
        expect(heading).to_contain_text(f"{rounds} of 10,000,000 rounds")
        lesson.direct("resume")
        expect(heading).not_to_contain_text(f" {rounds} of ")
        page.get_by_role("link", name="Standings").press("Enter")

        with lesson.enter("Cy", "random"):
            button(page, "Admit Cy").click()
            expect(page.locator(".progress")).to_contain_text("0 of 6 matches")
            page.once("dialog", lambda question: question.dismiss())
            button(page, "Remove Cy").click()
            page.once("dialog", lambda question: question.accept())
            button(page, "Remove Ada").click()
            expect(guest(page, "Ada")).to_contain_text("Removed")
            assert ada.wait() == 1
            assert lesson.direct("status")["present"] == ["Cy"]
        visitor.leave()


def test_a_standing_referee_shows_its_matches_and_then_a_private_tournament(visitor):
    roster = write_roster([("Ada", "Row")], header=("name", "role"))
    write_settings(roster=roster, house=["random"], rounds=ENDLESS)
    with Referee(*WITH_ROOM) as referee:
        referee.result(referee.start("chicken", ["house:swap"], "--rounds", 10))
        referee.await_log("add agents")
        page = visitor.open(site_of(referee).link)
        room = visitor.open(site_of(referee, "room's").link)
        expect(page.get_by_role("cell", name="10 of 10")).to_be_visible()
        expect(room.get_by_role("status")).to_have_text("No tournament is open")

        with Process(HANNAN, "agent", DEFECTOR, "--join", referee.issue("Ada")):
            referee.admin("tournament", "open", "t.toml")
            expect(room.locator(".ranks .name")).to_have_text(["Ada", "random"])
            expect(page.get_by_text("shows what entrants must not see")).to_be_visible()
        visitor.leave()


def test_a_page_leaves_an_entrant_when_the_next_event_opens(visitor):
    write_settings(house=["tit-for-tat", DEFECTOR], rounds=5)
    with Referee(*WITH_ROOM) as referee:
        referee.admin("tournament", "open", "t.toml")
        referee.await_log("has finished")
        room = visitor.open(site_of(referee, "room's").link + "#entrant=0")
        back = room.get_by_role("link", name="← Standings")
        expect(back).to_be_visible()

        write_settings(roster=write_roster(["Ada", "Bo"]))
        referee.admin("tournament", "open", "t.toml")
        expect(back).to_be_hidden()
        visitor.leave()


def test_a_report_replays_its_matches_with_no_network(visitor):
    settings = write_settings(house=["tit-for-tat", DEFECTOR], rounds=50, seed=7)
    hannan("tournament", settings, "--report", "lesson.html")
    page = visitor.open(Path("lesson.html"), PHONE, "dark")
    expect(page.get_by_text("2 entrants, 2 matches, seed 7.")).to_be_visible()
    page.get_by_role("link", name="tit-for-tat", exact=True).click()
    # Suckered once, for 0 against 5, and then both get 1.
    expect(page.locator(".meetings tbody tr").first.locator(".numeric")).to_have_text(
        ["0", "50", "0.980", "1.080"]
    )
    page.locator(".meetings a").first.click()
    expect(page.get_by_role("slider")).to_be_visible()
    assert not scrolls_sideways(page)
    page.go_back()
    page.go_back()
    expect(ranked_names(page).first).to_be_visible()


def test_a_report_of_200_entrants_stays_under_2_mb():
    roster = write_roster([f"{number:0200}" for number in range(200)])
    settings = write_settings(roster=roster, rounds=5)
    hannan("tournament", settings, "--rehearse", "--report", "big.html")
    assert Path("big.html").stat().st_size < 2_000_000


def test_a_report_cannot_take_the_place_of_a_roster():
    settings = write_settings(roster=write_roster(["Ada", "Bo"]))
    assert ".html" in refusal("tournament", settings, "--report", "class.csv")
    assert "Ada" in Path("class.csv").read_text()


def watch(*options):
    """`hannan run --watch`, with a browser that only notes what it is asked to open."""
    os.mkfifo("opened")
    Path("browser").write_text('echo "$1" > opened')
    command = [HANNAN, "run", "shapley", "-a", "swap", "--watch", "--json", *options]
    return Process(*command, env={**os.environ, "BROWSER": "sh browser"})


def test_a_watched_run_waits_for_its_page_and_ends_when_that_is_closed(visitor):
    with watch("--rounds", 500) as run:
        run.await_log("the page stays up")
        site = site_of(run, "match's")
        assert site.status("/events", Authorization="") == 401
        assert site.link in Path(Path("opened").read_text().strip()).read_text()
        expect(visitor.open(site.link).locator(".masthead")).to_contain_text("500 rounds")
        visitor.leave()
        assert run.wait() == 0
    unwatched = hannan("run", "shapley", "-a", "swap", "--rounds", 500, "--json")
    assert json.loads(run.output)["players"] == json.loads(unwatched.stdout)["players"]


def test_a_watched_run_is_drawn_as_it_is_played(visitor):
    with watch("--rounds", "1e11", "--in-process") as run:
        Path("opened").read_text()
        run.await_log("page is at")
        heading = visitor.open(site_of(run, "match's").link).locator(".masthead")
        expect(heading).to_contain_text(re.compile(r"\d,\d{3} of 100,000,000,000 rounds"))
        expect(heading).not_to_have_text(heading.text_content())
        visitor.leave()
