"""What `hannan compose` writes. tests/packages starts the same files on a container engine."""

import ipaddress
import json
from pathlib import Path

import pytest
import yaml
from product import ROOT, hannan, hannan_json, read_csv, refusal

PROGRAM = "import hannan\nhannan.play(Agent)\n"
LESSON = 'game = "prisoners-dilemma"\nhouse = ["tit-for-tat"]\nrounds = 10\n'


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def files_in(folder):
    return {str(file.relative_to(folder)) for file in Path(folder).rglob("*") if file.is_file()}


def stack():
    return yaml.safe_load(Path("out/compose.yaml").read_text())


def agents():
    return [service for name, service in stack()["services"].items() if name != "referee"]


def referee_arguments():
    """The referee's command, without what ties it to its container."""
    ties = ("--listen", "--advertise", "--join", "--history", "--report")
    command = stack()["services"]["referee"]["command"]
    return [word.replace("$$", "$") for word in command if not word.startswith(ties)]


def compose_run(*arguments):
    return hannan("compose", "run", *arguments, "--out", "out")


def compose_homework(files, *options, lesson=LESSON):
    write({"lesson.toml": lesson} | {f"homework/{name}": text for name, text in files.items()})
    return hannan("compose", "tournament", "lesson.toml", "homework", "--out", "out", *options)


def roster():
    return {row["name"]: row["program"] for row in read_csv("out/game/entrants.csv", "utf-8-sig")}


def test_only_the_referee_has_the_game_and_each_agent_has_only_its_join_string():
    hannan("game", "chicken", "--out", "secret.json")

    compose_run("secret.json", "-a", "swap", "-a", "hedge")

    assert files_in("out/game") == {"secret.json"}
    assert "./game:/game:ro,z" in stack()["services"]["referee"]["volumes"]
    assert [agent["volumes"] for agent in agents()] == [["join-0:/join:ro"], ["join-1:/join:ro"]]
    assert [agent["command"][-1] for agent in agents()] == ["swap", "hedge"]
    assert "hannan://" not in Path("out/compose.yaml").read_text()


@pytest.mark.parametrize(
    "match",
    [
        ("el-farol:players=5", "-a", "hedge", "--tremble", 0.1, "--until", "cce:0.1"),
        (f"stock-market:prices={ROOT / 'examples/prices.csv'}", "-a", "gradient"),
        ("far/it's $HOME: {a}.json", "-a", "swap", "-a", "exp3", "--feedback", "actions"),
    ],
)
def test_the_referee_plays_the_match_that_was_asked_for(match, monkeypatch):
    write({"far/it's $HOME: {a}.json": hannan("game", "chicken", "--json").stdout})
    match = (*match, "--seed", 5, "--rounds", 20)
    expected = hannan_json("run", *match, "--in-process")

    compose_run(*match)
    arguments = referee_arguments()
    assert len(agents()) == len(expected["players"])
    assert not any(str(ROOT) in word for word in arguments)
    monkeypatch.chdir("out/game" if Path("out/game").exists() else "out")

    assert hannan_json(*arguments, "--in-process")["players"] == expected["players"]


def test_a_python_program_gets_a_copy_of_the_files_in_its_command():
    write({"mine/my agent.py": PROGRAM, "weights.txt": "1", "mine/notes.txt": ""})

    compose_run("chicken", "-a", "cmd:/env/python 'mine/my agent.py' weights.txt", "-a", "swap")

    assert files_in("out/agents") == {"0/my agent.py", "0/weights.txt"}
    assert agents()[0]["image"] == "localhost/hannan-python"
    assert agents()[0]["command"] == ["python3", "./my agent.py", "weights.txt"]


def test_an_argument_too_long_for_a_file_name_is_passed_on():
    write({"mine.py": PROGRAM})
    weights = "0.5," * 100

    compose_run("chicken", "-a", f"cmd:python3 mine.py {weights}")

    assert agents()[0]["command"] == ["python3", "mine.py", weights]


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("remote", "a remote agent cannot reach these containers"),
        ("cmd:node agent.js", "needs an --image"),
        ("cmd:python3 lost.py", "lost.py: there is no such file"),
        ("cmd:python3 a.py | cat", "a container runs one program"),
        ("cmd:python3 $(touch made)", "a container runs one program"),
        ("swapp", 'did you mean "swap"'),
        ("constant:action=9", "action"),
    ],
)
def test_a_line_up_that_could_not_play_is_refused_and_nothing_is_written(agent, message):
    assert message in refusal("compose", "run", "chicken", "-a", agent, "--out", "out")
    assert files_in(".") == set()


def test_a_folder_in_use_is_left_alone():
    write({"out/results/history.csv": "kept"})

    assert "is in use" in refusal("compose", "run", "chicken", "-a", "swap", "--out", "out")
    assert files_in("out") == {"results/history.csv"}


def test_the_ready_experiment_is_what_the_generator_writes():
    Path("docker").mkdir()
    Path("docker/Dockerfile").touch()
    ready = ROOT / "docker/experiment"
    match = (ready / "game/shapley.json", "-a", "swap", "-a", "internal", "--seed", 7)

    hannan("compose", "run", *match, "--source", ".", "--out", "docker/experiment")

    made = Path("docker/experiment/compose.yaml")
    assert made.read_text() == (ready / "compose.yaml").read_text()


def test_each_entrant_is_alone_with_its_own_code_and_limits():
    files = {"red.py": PROGRAM, "blue/src/play.py": PROGRAM, "blue/table.txt": ""}

    compose_homework(files, "--memory", 128, "--cpus", 0.5)

    assert files_in("out/agents") == {"0/src/play.py", "0/table.txt", "1/red.py"}
    blue, red = agents()
    assert (blue["working_dir"], blue["command"]) == ("/agent/src", ["python3", "./play.py"])
    assert red["volumes"] == ["join-1:/join:ro", "./agents/1:/agent:ro,z"]
    assert red["user"] != blue["user"]
    assert set(red["networks"]).isdisjoint(blue["networks"])
    assert (red["mem_limit"], red["cpus"], red["pids_limit"]) == ("128m", 0.5, 256)
    assert red["read_only"]
    assert red["cap_drop"] == ["ALL"]
    assert Path("out").stat().st_mode & 0o777 == 0o700


def test_a_large_class_gets_closed_networks_that_do_not_overlap():
    compose_homework({f"team{number}.py": PROGRAM for number in range(200)})

    networks = stack()["networks"].values()
    subnets = {ipaddress.ip_network(net["ipam"]["config"][0]["subnet"]) for net in networks}
    assert all(net["internal"] for net in networks)
    assert len({address for subnet in subnets for address in subnet}) == 200 * 8


def test_names_stay_text(monkeypatch):
    names = ["${HOME} $(id)", "=1+1", 'a", b: [c] #d', "Zoë 王", "--help", "null"]

    compose_homework({f"{name}.py": PROGRAM for name in names})

    programs = {agent["command"][1] for agent in agents()}
    assert programs == {f"./{name.replace('$', '$$')}.py" for name in names}
    assert "'=1+1" in roster()
    arguments = referee_arguments()
    monkeypatch.chdir("out/game")
    standings = hannan_json(*arguments, "--rehearse")["standings"]
    assert {row["name"] for row in standings} == {*names, "tit-for-tat"}


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("Team Red/{}", "Team Red"),
        ("Team Red_12345_assignsubmission_file/{}", "Team Red"),
        ("Team Red_12345_assignsubmission_file_{}", "Team Red"),
        ("teamred_LATE_1234_56789_{}", "teamred"),
        ("Week 3_red_attempt_2026-10-01-12-00-00_{}", "red"),
        ("1234-56789 - Team Red - Oct 1, 2026 1205 PM/{}", "Team Red"),
    ],
)
def test_a_course_systems_names_are_undone_so_that_imports_work(folder, name):
    compose_homework({folder.format("mine.py"): PROGRAM, folder.format("tools.py"): ""})

    assert roster() == {name: "mine.py"}
    assert files_in("out/agents/0") == {"mine.py", "tools.py"}


def test_a_folder_around_the_class_and_litter_are_passed_over():
    files = ["export/red.py", "export/red.pdf", "export/blue/a.py", "export/blue/.env"]

    compose_homework(dict.fromkeys([*files, "__MACOSX/red.py"], PROGRAM))

    assert files_in("out/agents") == {"0/a.py", "1/red.py", "1/red.pdf"}


def test_an_archive_beside_its_unpacked_folder_is_passed_over():
    compose_homework(dict.fromkeys(["all.zip", "all/red/a.py", "all/blue/b.py"], PROGRAM))

    assert roster() == {"blue": "b.py", "red": "a.py"}


def test_a_program_in_a_virtual_environment_plays_without_it():
    files = ["red/a.py", "red/pyvenv.cfg", "red/lib/pip.py", "blue/b.py", "blue/lib/own.py"]

    compose_homework(dict.fromkeys(files, "") | {"blue/b.py": PROGRAM})

    assert files_in("out/agents") == {"0/b.py", "0/lib/own.py", "1/a.py"}


def test_files_that_only_their_numbers_tell_apart_keep_them():
    files = ["red_1234_5678_a-1.py", "red_1234_5679_table-1.csv", "red_1234_5680_table-2.csv"]

    compose_homework(dict.fromkeys(files, PROGRAM))

    assert files_in("out/agents/0") == {"a.py", "table-1.csv", "table-2.csv"}


def test_namesakes_are_told_apart():
    files = [f"Red_{number}_assignsubmission_file/a.py" for number in (11, 12)]

    compose_homework(dict.fromkeys([*files, "Blue.py", "blue.py"], PROGRAM))

    assert list(roster()) == ["Blue (1)", "blue (2)", "Red (11)", "Red (12)"]


def test_a_link_in_a_submission_is_not_followed():
    write({"homework/red/a.py": PROGRAM})
    Path("homework/red/stolen.toml").symlink_to("../../lesson.toml")

    compose_homework({})

    assert files_in("out/agents") == {"0/a.py"}


def test_a_submission_that_cannot_play_is_named_and_the_rest_go_on():
    files = ["red.py", "packed.zip", "two/a.py", "two/b.py", "student.py"]

    log = compose_homework(dict.fromkeys(files, PROGRAM)).stderr

    assert list(roster()) == ["red"]
    assert '"packed": it has no .py file; unpack its .zip' in log
    assert '"two": the program could be any of a.py, b.py; name it with --program' in log
    assert '"student": a roster would take that for a heading' in log


def test_the_program_can_be_named():
    files = dict.fromkeys(["red/a.py", "red/b.py", "blue.py"], PROGRAM)

    compose_homework(files, "--program", "b.py")

    assert roster() == {"blue": "blue.py", "red": "b.py"}


def test_the_lesson_keeps_its_settings_and_takes_its_game_along(monkeypatch):
    write({"games/own.json": json.dumps(hannan_json("game", "chicken"))})
    lesson = 'game = "games/own.json"\nroster = "lost.csv"\nrepetitions = 3\nhouse = "swap"'

    compose_homework({"red.py": PROGRAM}, "--time-bank", 5, lesson=lesson)

    arguments = referee_arguments()
    assert "--time-bank=5" in arguments
    monkeypatch.chdir("out/game")
    assert [row["matches"] for row in hannan_json(*arguments, "--rehearse")["standings"]] == [6, 6]
