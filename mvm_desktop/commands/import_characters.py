"""`mvm import`: add characters to a campaign, all or none."""

import sys
from argparse import Namespace
from contextlib import closing

from mvm_desktop.document.document import Document
from mvm_desktop.document.importing import receive
from mvm_desktop.model.cast.importing import Namesake, arrivals, namesakes
from mvm_desktop.model.errors import refuse
from mvm_desktop.storage import backup_folders, backups
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.import_batches import batch_from_files

AS_PLAYER = "Taken as a player character, whose notes everyone sees. An NPC needs “Role: NPC”."


def run(arguments: Namespace) -> None:
    path = arguments.campaign
    # A new campaign is filled in memory, so that a refusal leaves no file behind.
    new = not path.exists()
    document = Document.scratch(new_campaign(path.stem)) if new else Document.open(path)
    with closing(document):
        before = document.campaign
        batch = batch_from_files(arguments.files, before.ruleset)
        if arguments.hidden:
            batch = batch.hidden()
        clashes = namesakes(before, batch.characters)
        if not arguments.namesakes:
            refuse(
                f"{path if same[0].id else 'The import'} already has a character called "
                f"{same[0].name}. Nothing was imported. "
                "Add “--namesakes keep” to keep both, or “--namesakes replace”."
                for same in clashes.values()
            )
        choices = {at: Namesake(arguments.namesakes) for at in clashes}
        arrived = arrivals(before, batch.newcomers, choices).values()
        if any(each.replaces and each.replaces.id for each in arrived):
            # A command has no undo. The lock makes whatever is in the file ours.
            backups.back_up(path, backup_folders.folder_for(path), ours=lambda _: True)
        receive(document, batch.newcomers, choices)
        if new:
            document.save_copy(path)
    for line in batch.unread_beside(clashes):
        print(
            f"mvm: {line.source}, line {line.line}: not understood: {line.shown}", file=sys.stderr
        )
    for each in arrived:
        remarks = each.remarks(before.ruleset)
        if each.newcomer.role_in_doubt and not each.character.npc:
            remarks.insert(0, AS_PLAYER)
        for remark in remarks:
            print(f"mvm: {each.character.name}: {remark}", file=sys.stderr)
        if each.replaces and each.replaces.id:
            print(f"Replaced {each.replaces.name}")
    for who, character in document.campaign.characters.items():
        if who not in before.characters:
            print(f"Added {character.name}")
