import copy
import json
from pathlib import Path

import pytest

from mvm_desktop.cli import main

CASES = json.loads((Path(__file__).parents[1] / "data" / "contest-cases.json").read_text())


@pytest.fixture
def replay(tmp_path, capsys):
    def run(contest, *flags):
        path = tmp_path / "contest.json"
        path.write_bytes(contest if isinstance(contest, bytes) else json.dumps(contest).encode())
        code = main(["replay", str(path), *flags])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", CASES)
def test_each_case_gives_its_expected_result(replay, case):
    code, out, _ = replay(case["contest"], "--json")
    assert (code, json.loads(out)) == (0, case["expected"])


def test_the_story_is_told_round_by_round(replay):
    _, out, _ = replay(CASES[0]["contest"])
    assert "10 of Wands beats 7 of Swords, 21 to 19." in out
    assert "Makarakan: Cups 2 → 3, Wands 7 → 9." in out


def test_short_holding_refuses_a_hold_with_its_round(replay):
    contest = copy.deepcopy(CASES[0]["contest"])
    contest["rounds"][1:] = [[{"hold": "9 of Wands"}, {"play": "The Star"}]]
    assert replay(contest)[0] == 0
    code, _, error = replay(contest | {"holding": "short"})
    assert code == 2 and "Round 2: Makarakan may not hold" in error


def test_a_key_given_twice_is_refused(replay):
    text = json.dumps(CASES[0]["contest"]).replace('"Cups": 2', '"Cups": 2, "cups": 9')
    assert "given twice" in replay(text.encode())[2]


def test_names_may_be_in_any_case_after_a_byte_order_mark(replay):
    text = json.dumps(CASES[0]["contest"]).replace("Wands", "WANDS").replace("Animal", "animal")
    _, out, _ = replay(text.encode("utf-8-sig"), "--json")
    assert json.loads(out) == CASES[0]["expected"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda c: c["rounds"][1][0].update(play="Death"), "Round 2: Death is not in Makarakan’s"),
        (lambda c: c["rounds"][0][0].update(play="Joker"), "$.rounds[0][0].play"),
        (lambda c: c["rounds"][0][0].update(hold="Justice"), "either play or hold"),
        (lambda c: c["sides"][1]["hand"].append("Justice"), "Justice is dealt twice"),
        (lambda c: c["rounds"][0][0].update(switch={"suit": "Cups"}), "no Major Arcana"),
        (lambda c: c["rounds"][3][0].update(switch={"suit": "Cups"}), "contest has ended"),
        (lambda c: c["rounds"].append(c["rounds"][0]), "Round 5: The contest has already ended"),
        (lambda c: c["sides"][0]["suits"].update(Wands=0), "no points in Wands"),
        (lambda c: c["sides"][0]["suits"].update(Cups=1000), "from 0 to 999"),
        (lambda c: c["sides"][0]["suits"].pop("Cups"), "Cups has no score"),
        (lambda c: c["sides"][0].update(hand=[]), "needs a card"),
        (lambda c: c["sides"][0].update(relationships=["Death"]), "not a court card"),
        (lambda c: c["sides"][1].pop("power"), "needs either power"),
        (lambda c: c["sides"][0].update(ads=1), "unknown field `ads`"),
    ],
)
def test_bad_input_names_its_cause(replay, spoil, message):
    contest = copy.deepcopy(CASES[0]["contest"])
    spoil(contest)
    code, out, err = replay(contest)
    assert (code, out) == (2, "")
    assert message in err and "contest.json" in err


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"{", "truncated"), (b"\xff\xfe{", "not UTF-8"), (b" " * (20 * 2**20 + 1), "20 MB")],
    ids=["cut short", "another encoding", "too large"],
)
def test_an_unreadable_file_is_refused(replay, data, message):
    code, _, err = replay(data)
    assert code == 2 and message in err
