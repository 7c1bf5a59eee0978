"""`mvm export`: print stat blocks."""

import sys
from argparse import Namespace
from contextlib import closing

from mvm_desktop.commands.character_names import chosen
from mvm_desktop.model.privacy import for_sharing, have_secrets
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.stat_block.writing import write_blocks


def run(arguments: Namespace) -> None:
    # It takes no lock, so it works while the app has the campaign open.
    with closing(CampaignFile.open(arguments.campaign)) as file:
        campaign = file.load()
    characters = chosen(campaign, arguments.names, arguments.npc_notes)
    print(write_blocks(for_sharing(characters, arguments.npc_notes), campaign.ruleset), end="")
    if have_secrets(characters) and not arguments.npc_notes:
        print("mvm: NPCs’ notes are left out. Add --npc-notes to include them.", file=sys.stderr)
