"""The ruleset file, which takes a group's tables from one campaign to another."""

from pathlib import Path

from msgspec import Struct

from mvm_desktop.model.limits import refuse
from mvm_desktop.model.ruleset import Ruleset
from mvm_desktop.model.ruleset_checks import problems
from mvm_desktop.storage.envelope import RULESET, seal, unseal
from mvm_desktop.storage.files import export_bytes, read_text


class RulesetFile(Struct, frozen=True):
    ruleset: Ruleset


def write_ruleset(path: Path, ruleset: Ruleset) -> None:
    export_bytes(path, seal(RULESET, ruleset=ruleset))


def read_ruleset(path: Path) -> Ruleset:
    ruleset = unseal(read_text(path), RULESET, RulesetFile, str(path)).ruleset
    refuse(f"{path}: {each}" for each in problems(ruleset))
    return ruleset
