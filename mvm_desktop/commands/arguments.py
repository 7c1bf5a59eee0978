"""What each subcommand takes, and which module runs it."""

from argparse import ArgumentParser
from pathlib import Path

from mvm_desktop import __version__


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="mvm",
        usage="mvm [CAMPAIGN | --example]\n       mvm COMMAND ...",
        description="An unofficial table for Chariot and Main Void Main. With no command, it "
        "opens the app at CAMPAIGN, else the last campaign, else the start screen.",
    )
    parser.add_argument("--version", action="version", version=f"MVM Desktop {__version__}")
    parser.add_argument("--example", action="store_true", help="open the guided worked example")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="mvm", required=True)

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about)

    sub = command("import", "add characters to a campaign, all or none")
    sub.add_argument("campaign", metavar="CAMPAIGN", type=Path, help="made if it is missing")
    sub.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help="stat blocks or a character file"
    )
    sub.add_argument(
        "--namesakes", choices=["keep", "replace"], help="keep both, or replace the campaign's"
    )
    sub.add_argument("--hidden", action="store_true", help="hide NPCs until they first appear")

    export = command("export", "print stat blocks")
    sheet = command("sheet", "write character sheets as a PDF")
    for sub in (export, sheet):
        sub.add_argument("campaign", metavar="CAMPAIGN", type=Path)
        sub.add_argument("names", metavar="NAME", nargs="*", help="default: the whole cast")
        sub.add_argument(
            "--npc-notes", action="store_true", help="include NPCs' notes, and hidden NPCs"
        )
    sheet.add_argument("-o", "--output", metavar="FILE.pdf", type=Path, required=True)
    sheet.add_argument(
        "--paper", choices=["a4", "letter"], type=str.lower, help="default: by locale"
    )
    sheet.add_argument("--ink-saver", action="store_true", help="black on white")
    sheet.add_argument(
        "--fillable", action="store_true", help="form fields for what changes in play"
    )

    sub = command("replay", "referee a contest file, round by round")
    sub.add_argument("file", metavar="FILE", type=Path)
    sub.add_argument("--json", action="store_true", help="print the result as JSON")

    sub = command("deck", "show which picture is taken for which card")
    sub.add_argument("path", metavar="PATH", type=Path, help="a folder or zip")
    sub.add_argument("--json", action="store_true", help="print the matching as JSON")
    sub.add_argument("--by-names", action="store_true", help="ignore the deck’s deck.toml")
    return parser


def run_command(words: list[str]) -> None:
    arguments = _parser().parse_args(words)
    match arguments.command:
        case "import":
            from mvm_desktop.commands.import_characters import run
        case "export":
            from mvm_desktop.commands.export_characters import run
        case "sheet":
            from mvm_desktop.commands.sheet import run
        case "replay":
            from mvm_desktop.commands.replay import run
        case "deck":
            from mvm_desktop.commands.deck import run
    run(arguments)
