"""The studio as a step of the wizard, and the look that the draft's choices add up to."""

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import look_for, setting_of
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.studio import Studio
from mvm_desktop.ui.widgets.basics import column
from mvm_desktop.ui.wizard.page import Page


def draft_look(campaign: Campaign, now: Progress) -> Look:
    # Until a shuffle, each new character of a campaign still starts with a face of their own.
    seed = now.draft.seed or f"{campaign.name} {campaign.characters_made}"
    return look_for(campaign, now.character, seed, now.draft.look)


class PortraitPage(Page):
    title = "What do you look like?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.studio = Studio(
            context,
            self.doing(creation_actions.set_look),
            self.doing(creation_actions.shuffle_look, context.chance),
        )
        self.setLayout(column(self.studio))
        self.setFocusProxy(self.studio)

    def lead(self, now: Progress) -> str:
        if now.drawn:
            return "Your choices drew this much. Change anything, and it stays as you set it."
        return "You have chosen a picture. A change here puts a drawn one in its place."

    def refresh(self, now: Progress) -> None:
        campaign = self.context.campaign
        self.studio.show_look(draft_look(campaign, now), setting_of(campaign, now.character))
