"""The fields for a character's traits and Pandora, wherever they are edited."""

from functools import partial

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.creation.draft import TRAITS
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import field

# An import may bring more than three. Any past these are kept, but have no field.
MOST_TRAITS = 12
ROLLING = "None of this can change until the roll is finished."


class HeartWords:
    """Its owner lays the fields out, and calls `refresh`."""

    def __init__(self, context: Context, who: int) -> None:
        self._context, self._who = context, who
        part = context.campaign.characters[who].heart
        assert part
        wanted = max(TRAITS, min(len(part.traits), MOST_TRAITS))
        self.traits = [field(f"Trait {n + 1}", "What they rely on") for n in range(wanted)]
        self.pandora = field("Pandora", "The trouble that keeps coming back")
        self._traits = [
            AutoSave(context, edit, lambda _: self._save("traits", self._typed()))
            for edit in self.traits
        ]
        self._pandora = TrimmedAutoSave(
            context, self.pandora, lambda text: self._save("pandora", text)
        )
        self._unshown = part.traits[wanted:]

    def _typed(self) -> tuple[str, ...]:
        typed = (edit.text().strip() for edit in self.traits)
        return (*filter(None, typed), *self._unshown)

    def _save(self, key: str, value: object) -> None:
        how = partial(cast_actions.with_heart, **{key: value})
        self._context.do(cast_actions.update, self._who, how, key)

    def refresh(self) -> None:
        campaign = self._context.campaign
        part = campaign.characters[self._who].heart
        assert part
        self._pandora.show(part.pandora)
        # A gap among the fields stays where it is, or the text would jump while it is retyped.
        if part.traits != self._typed():
            self._unshown = part.traits[len(self.traits) :]
            for typing, text in zip(
                self._traits, (*part.traits, *[""] * MOST_TRAITS), strict=False
            ):
                typing.show(text)
        for edit in (*self.traits, self.pandora):
            edit.setEnabled(not campaign.is_rolling(self._who))
