import re
from pathlib import Path

from sideline.snap_decisions import HOUSE_RULES, HouseRules, read_deck

PAGE = (Path(__file__).parents[2] / "docs" / "snap-decisions.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_pages_examples_run(capsys):
    for example in examples("python"):
        exec(example, {})
    assert re.fullmatch(r"\(2, 0\)\nSide \d wins .*Tally.*\n", capsys.readouterr().out)
    assert [read_deck(example).size for example in examples("toml")] == [1]


def test_every_house_rule_is_explained():
    assert set(HOUSE_RULES) == set(HouseRules.__struct_fields__)
    assert all(f"| `{name}` |" in PAGE for name in HOUSE_RULES)
