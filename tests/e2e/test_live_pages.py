"""The organiser's page, the room's and `run --watch`, in a real browser."""

import csv
import json
import os
import re
import signal
from pathlib import Path

from browser import PHONE, scrolls_sideways
from live import WITH_ROOM, site_of
from playwright.sync_api import expect
from product import HANNAN, hannan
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


def test_a_latecomer_who_missed_the_end_is_not_called_a_stranger(visitor):
    write_settings(roster=write_roster(["Ada"]), house=["tit-for-tat", DEFECTOR], rounds=5)
    with Referee() as referee:
        join = referee.issue("Ada")
        referee.admin("tournament", "open", "t.toml")
        referee.admin("tournament", "begin")
        referee.await_log("has finished")
        page = visitor.open(site_of(referee).link)
        with Process(HANNAN, "agent", "random", "--join", join):
            expect(guest(page, "Ada")).to_contain_text("Has no match")
        ada = site_of(referee).await_snapshot()["standings"][-1]["entrant"]
        page.evaluate(f"location.hash = 'entrant={ada}'")
        expect(page.locator(".masthead:visible")).to_contain_text("AdaNo score.")
        visitor.leave()


def test_a_list_of_matches_goes_on_when_the_network_is_back(visitor):
    write_settings(roster=write_roster(["Ada"]), house=["random"], rounds=ENDLESS)
    with Class() as lesson, lesson.enter("Ada", "hedge"):
        lesson.await_log("begins as event")
        page = visitor.open(site_of(lesson).link)
        page.get_by_role("link", name="Ada", exact=True).click()
        rounds = page.locator(".meetings tbody td").nth(2)
        expect(rounds).to_be_visible()

        page.context.set_offline(True)
        trouble = page.get_by_text("This cannot be shown")
        expect(trouble).to_be_visible()
        before = rounds.inner_text()
        page.context.set_offline(False)
        expect(rounds).not_to_have_text(before)
        expect(trouble).to_be_hidden()
        visitor.leave()
    visitor.problems = [own for own in visitor.problems if "DISCONNECTED" not in own]


def test_a_page_says_when_its_referee_has_fallen_silent_and_then_recovers(visitor):
    write_settings(roster=write_roster(["Ada", "Bo"]))
    with Class(*WITH_ROOM) as lesson:
        room = visitor.open(site_of(lesson, "room's").link)
        room.clock.install()
        room.reload()
        expect(room.get_by_role("status")).to_have_text("In the lobby")

        # As when the Wi-Fi goes, the connection is not closed.
        lesson.popen.send_signal(signal.SIGSTOP)
        room.clock.fast_forward("01:00")
        expect(room.get_by_role("alert")).to_contain_text("this page is out of date")

        lesson.popen.send_signal(signal.SIGCONT)
        room.clock.fast_forward("00:02")
        with lesson.enter("Ada", "random"):
            expect(room.locator(".arrived li")).to_have_text(["Ada"])
        expect(room.get_by_role("alert")).to_be_hidden()
        visitor.leave()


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
