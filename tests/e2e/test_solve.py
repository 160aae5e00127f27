"""`hannan solve`, against textbook values and against SciPy's HiGHS."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from product import hannan, hannan_json, refusal
from scipy.optimize import linprog

TOLERANCE = 1e-7


def seeded_game(seed):
    """A table for each player. Payoffs from {0, 1, 2} make most games degenerate."""
    random = np.random.default_rng(seed)
    players = 3 if seed % 5 == 0 else 2
    shape = (players, *random.integers(1, 4 if players == 3 else 7, players))
    tables = random.integers(0, 3, shape) if seed % 2 else random.uniform(-10, 10, shape)
    if players == 2 and seed % 3 == 0:
        tables[1] = -tables[0]
    return tables


def solve(tables):
    players = [{"payoffs": table.tolist()} for table in tables]
    Path("game.json").write_text(json.dumps({"players": players}))
    return hannan_json("solve", "game.json")


def deviation_gains(tables, kind):
    """A row for each deviation, with what it gains at each profile."""
    rows = []
    for seat, table in enumerate(tables):
        own = np.indices(table.shape)[seat]
        actions = range(table.shape[seat])
        for target in actions:
            gain = np.take(table, [target], axis=seat) - table
            rows += [gain] if kind == "cce" else [gain * (own == source) for source in actions]
    return np.array([row.ravel() for row in rows])


def check_welfare_range(tables, kind, found):
    gains = deviation_gains(tables, kind)
    welfare = tables.sum(axis=0).ravel()
    for end, sign in [("min", 1), ("max", -1)]:
        highs = linprog(sign * welfare, gains, np.zeros(len(gains)), [np.ones(welfare.size)], [1])
        assert found[f"{end}_welfare"] == pytest.approx(sign * highs.fun, abs=TOLERANCE)
        distribution = np.array(found[f"{end}_distribution"])
        assert distribution.min() >= 0
        assert distribution.sum() == pytest.approx(1)
        assert (gains @ distribution).max() <= TOLERANCE
        assert welfare @ distribution == pytest.approx(found[f"{end}_welfare"], abs=TOLERANCE)


def check_minimax(table, found):
    rows, columns = map(np.array, found["strategies"])
    assert [rows.sum(), columns.sum()] == pytest.approx([1, 1])
    assert (rows @ table).min() == pytest.approx(found["value"], abs=TOLERANCE)
    assert (table @ columns).max() == pytest.approx(found["value"], abs=TOLERANCE)


def polytope_vertices(replies):
    """Each vertex's strategy and the replies' payoffs there, by trying every square system."""
    positive = replies - replies.min() + 1
    found = {}
    for size in range(1, min(replies.shape) + 1):
        subsets = [itertools.combinations(range(count), size) for count in replies.shape]
        for tight, support in itertools.product(*subsets):
            system = positive[np.ix_(tight, support)]
            if abs(np.linalg.det(system)) < TOLERANCE:
                continue
            point = np.zeros(replies.shape[1])
            point[list(support)] = np.linalg.solve(system, np.ones(size))
            if point.min() > -TOLERANCE and (positive @ point).max() < 1 + TOLERANCE:
                found[tuple((point / point.sum()).round(7))] = point / point.sum()
    return found.values()


def check_extreme_equilibria(tables, found):
    first, second = tables
    expected = [
        [*x, *y]
        for x, y in itertools.product(polytope_vertices(second.T), polytope_vertices(first))
        if x @ first @ y > (first @ y).max() - 1e-9 and x @ second @ y > (x @ second).max() - 1e-9
    ]
    listed = np.array([np.concatenate(equilibrium["strategies"]) for equilibrium in found])
    assert len(listed) == len(expected)
    for equilibrium in expected:
        assert np.abs(listed - equilibrium).max(axis=1).min() < TOLERANCE


@pytest.mark.parametrize("seed", range(200))
def test_a_seeded_game_is_solved_as_by_highs_and_by_brute_force(seed):
    tables = seeded_game(seed)
    solution = solve(tables)
    best = [table == table.max(axis=seat, keepdims=True) for seat, table in enumerate(tables)]
    assert solution["pure_nash"] == np.argwhere(np.all(best, axis=0)).tolist()
    check_welfare_range(tables, "ce", solution["ce"])
    check_welfare_range(tables, "cce", solution["cce"])
    if len(tables) == 2:
        check_extreme_equilibria(tables, solution["mixed_nash"])
        assert (solution["zero_sum"] is not None) == (np.ptp(tables.sum(axis=0)) == 0)
    if solution["zero_sum"]:
        check_minimax(tables[0], solution["zero_sum"])


def test_chicken_is_solved_in_fractions():
    text = hannan("solve", "chicken").stdout
    assert "Correlated equilibria: welfare from 36/5 (7.2) to 21/2 (10.5)" in text
    assert "Row plays swerve with 2/3, dare with 1/3, and gets 14/3" in text


def test_a_part_that_is_out_of_reach_is_named_and_the_rest_is_solved():
    solution = hannan_json("solve", "travellers-dilemma:high=50")
    assert solution["pure_nash"] == [[0, 0]]
    assert solution["ce"] is None
    assert set(solution["refused"]) == {"ce", "mixed_nash"}
    assert "4,704 constraints" in hannan("solve", "travellers-dilemma:high=50").stdout


def test_a_game_with_no_table_is_refused():
    assert "size limit" in refusal("solve", "congestion:players=100")
    assert "convex sets" in refusal("solve", "cournot")


def test_a_run_shows_its_welfare_beside_the_range():
    arguments = ["run", "chicken", "-a", "constant:action=0", "--in-process", "--rounds", 10]
    welfare = hannan_json(*arguments)["welfare"]
    assert welfare["reached"] == 12
    assert welfare["ce"] == {"max_welfare": 10.5, "min_welfare": 7.2}
    lines = [line.split() for line in hannan(*arguments).stdout.splitlines()]
    assert ["correlated", "7.2", "10.5"] in lines
