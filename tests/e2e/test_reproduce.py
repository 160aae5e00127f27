"""The command around the claims. The theorem tests run every claim."""

import json

from product import hannan, hannan_json, refusal


def test_a_claim_is_shown_with_its_source_bound_and_measurement():
    text = hannan("reproduce", "mansour/external-regret").stdout
    assert text.startswith("pass  mansour/external-regret (Mansour, section 10.1)")
    # sqrt(40,000 ln 10) + 1
    assert "Bound: at most 304.5. Measured: " in text
    assert text.endswith("1 of 1 claim passed.\n")


def test_part_of_a_name_picks_every_claim_that_has_it():
    claims = hannan_json("reproduce", "Close-")["claims"]
    assert [claim["name"] for claim in claims] == [
        "mansour/close-distributions",
        "mansour/close-products",
    ]
    assert all(claim["passed"] and claim["measured"] <= claim["at_most"] for claim in claims)


def test_an_unknown_claim_gets_the_nearest_name():
    assert '"mansour/reduction"' in refusal("reproduce", "mansour/reducton")


def test_the_seed_decides_the_figures():
    def measured(seed):
        return hannan_json("reproduce", "exact-time", "--seed", seed)["claims"][0]["measured"]

    assert measured(1) == measured(1) != measured(2)


def test_a_learner_without_the_guarantee_fails_the_command():
    done = hannan("reproduce", "mansour/reduction", "--agent", "hedge", "--json", exit_code=1)
    result = json.loads(done.stdout)
    (claim,) = result["claims"]
    assert not result["passed"]
    assert claim["measured"] > claim["at_most"]
    assert "1 claim failed: mansour/reduction" in done.stderr


def test_an_agent_that_cannot_take_part_fails_the_claim_with_the_reason():
    done = hannan("reproduce", "mansour/reduction", "--agent", "exp3", exit_code=1)
    assert "exp3 cannot play under mixed feedback" in " ".join(done.stdout.split())
