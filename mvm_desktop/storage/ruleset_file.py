"""The ruleset file, which takes a group's tables from one campaign to another."""

from pathlib import Path

from msgspec import Struct

from mvm_desktop.model.chariot.ruleset.checks import problems
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import refuse
from mvm_desktop.storage.files import export_bytes, read_text
from mvm_desktop.storage.json_files import RULESET, decode_file, encode_file


class RulesetFile(Struct, frozen=True):
    ruleset: Ruleset


def write_ruleset(path: Path, ruleset: Ruleset) -> None:
    export_bytes(path, encode_file(RULESET, ruleset=ruleset))


def read_ruleset(path: Path) -> Ruleset:
    ruleset = decode_file(read_text(path), RULESET, RulesetFile, str(path)).ruleset
    refuse(f"{path}: {each}" for each in problems(ruleset))
    return ruleset
