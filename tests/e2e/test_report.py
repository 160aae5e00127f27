"""`--report`: the file, and the figures in it. test_report_pages.py looks at it in a browser."""

import json
import math
import re
import signal
import sys
from collections import Counter
from pathlib import Path

import pytest
from product import HANNAN, hannan, hannan_json, read_csv, refusal
from referee import Process

REPORT = Path("report.html")

QUITTER = """
import hannan

class Quitter(hannan.Agent):
    def act(self, match):
        return 0 if match.round <= 150 else "no action"

hannan.play(Quitter)
"""


def report_data():
    return json.loads(re.search(r'id="data">(.*?)</script>', REPORT.read_text())[1])


def traced(arguments):
    hannan("run", *arguments.split(), "--in-process", "--report", REPORT)
    return report_data()


def history(player):
    return [int(row["action"]) for row in read_csv("play.csv") if row["player"] == str(player)]


def test_a_report_is_the_same_over_grpc_and_in_process():
    arguments = ["run", "chicken", "-a", "hedge", "-a", "swap", "--rounds", 333]
    assert "remote.html" in hannan(*arguments, "--report", "remote.html").stderr
    hannan(*arguments, "--report", REPORT, "--in-process")
    assert Path("remote.html").read_bytes() == REPORT.read_bytes()


def test_a_report_ends_on_the_result_and_does_not_change_it():
    arguments = ["run", "shapley", "-a", "swap", "--until", "ce:0.01", "--in-process"]
    result = hannan_json(*arguments)
    assert hannan_json(*arguments, "--report", REPORT)["players"] == result["players"]
    last = report_data()["frames"][-1]
    assert (last["round"], last["ce_gap"]) == (result["rounds"], result["ce_gap"])


def test_every_frame_agrees_with_the_history():
    frames = traced("shapley -a hedge --rounds 700 --history play.csv")["frames"]
    rows, columns = history(0), history(1)
    assert [frames[0]["round"], frames[-1]["round"]] == [1, 700]
    for frame in frames:
        end = frame["round"]
        pairs = Counter(zip(rows[:end], columns[:end], strict=True))
        joint = [pairs[row, column] / end for row in range(3) for column in range(3)]
        assert frame["joint"] == pytest.approx(joint, abs=1e-5)

        recent = columns[frame["since"] : end]
        assert min(end, max(20, end // 5)) <= len(recent) <= max(25, 0.3 * end)
        shares = [recent.count(action) / len(recent) for action in range(3)]
        assert frame["seats"][1]["play"]["recent"] == pytest.approx(shares, abs=1e-5)


def test_many_actions_are_drawn_in_groups():
    trace = traced("random:actions=45 -a constant:action=4 -a constant:action=44 --rounds 5")
    assert len(trace["players"][0]["parts"]) == 15
    assert trace["frames"][-1]["joint"].index(1) == 1 * 15 + 14


@pytest.mark.parametrize(
    ("game", "corners"),
    [
        # The two pure equilibria, and the symmetric ones that leave out (dare, dare) or
        # (swerve, swerve), with weights 2:1:1 and 2:2:1 that make an obedience constraint tight.
        ("chicken", [(2, 7), (3.6, 3.6), (5.25, 5.25), (7, 2)]),
        ("matching-pennies", [(0, 0)]),
    ],
)
def test_the_region_has_the_corners_of_the_correlated_equilibria(game, corners):
    region = traced(f"{game} -a swap --rounds 1")["region"]
    assert sorted((round(x, 6), round(y, 6)) for x, y in region["ce"]) == corners


def test_the_bound_is_the_theorem_in_the_games_units_with_a_margin_for_sampling():
    theorem = math.sqrt(100 * math.log(2)) + 1
    margin = math.sqrt(2 * 100 * math.log(2 * 2 / 0.01))
    for feedback, bound in [("mixed", theorem), ("actions", theorem + margin)]:
        last = traced(f"chicken -a hedge --rounds 100 --feedback {feedback}")["frames"][-1]
        assert last["seats"][0]["bound"] == pytest.approx(7 * bound)
        assert last["cce_bound"] == pytest.approx(7 * bound / 100)
        assert last["ce_bound"] is None


def test_the_bound_of_a_reduction_is_that_of_its_base():
    trace = traced("chicken -a swap:base=hedge --rounds 1")
    assert trace["players"][0]["bound"] == {"kind": "swap", "formula": "sqrt(mT ln m) + 1"}


@pytest.mark.parametrize(
    "options",
    [
        "-a hedge:eta=5",
        "-a swap:base=hedge:eta=5",
        "-a tit-for-tat",
        "-a exp3 --feedback payoff",
        "-a hedge --tremble 0.1",
        "-a hedge --payoff-noise 1",
    ],
)
def test_no_bound_is_drawn_where_no_theorem_holds(options):
    last = traced(f"chicken {options} --rounds 9")["frames"][-1]
    assert last["seats"][0]["bound"] is None
    assert last["cce_bound"] is None


def test_a_report_grows_with_the_logarithm_of_the_rounds():
    sizes = []
    for rounds in ["1e3", "1e4"]:
        traced(f"random:actions=20 -a random --feedback mixed --rounds {rounds}")
        sizes.append(REPORT.stat().st_size)
    assert sizes[1] + 4 * (sizes[1] - sizes[0]) < 2_000_000


def test_a_failed_run_reports_the_rounds_that_were_played():
    Path("quitter.py").write_text(QUITTER)
    agents = ["-a", f"cmd:{sys.executable} quitter.py", "-a", "swap"]
    hannan("run", "chicken", *agents, "--report", REPORT, exit_code=1)
    trace = report_data()
    assert (trace["finished"], trace["frames"][-1]["round"]) == (False, 150)


def test_a_run_interrupted_before_play_leaves_no_report():
    remote = ["-a", "remote", "--report", REPORT]
    with Process(HANNAN, "run", "chicken", *remote) as run:
        run.await_log("hannan://")
        run.popen.send_signal(signal.SIGINT)
        assert run.wait() == 1
    assert not REPORT.exists()


@pytest.mark.parametrize(
    ("outputs", "message"),
    [
        ("--report no/such.html --history kept", "no/such.html: cannot write"),
        ("--report kept --history no/such.csv", "no/such.csv: cannot write"),
        ("--report kept --history ./kept", "both name"),
        ("--report ./game.csv", "--report would overwrite"),
    ],
)
def test_a_bad_path_is_refused_before_play_and_nothing_is_lost(outputs, message):
    for name in ["kept", "game.csv"]:
        Path(name).write_text("1,2\n3,4\n")
    assert message in refusal("run", "game.csv", "-a", "swap", "--rounds", "1e12", *outputs.split())
    assert Path("kept").read_text() == Path("game.csv").read_text() == "1,2\n3,4\n"


def test_a_report_that_cannot_be_written_leaves_the_history_whole():
    files = ("--report", "/dev/full", "--history", "play.csv")
    done = hannan("run", "chicken", "-a", "rm+", "--rounds", 50, *files, exit_code=1)
    assert "no space left" in done.stderr
    assert len(history(0)) == 50
