"""A print job: what to print, laid out a little at a time so that the caller stays responsive."""

from collections.abc import Generator, Iterator, Sequence
from itertools import filterfalse
from math import inf

from mvm_desktop.decks.deck import Deck
from mvm_desktop.document.records import Records
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.chronicle.recap import recap
from mvm_desktop.model.privacy import for_sharing
from mvm_desktop.model.setting import as_shown
from mvm_desktop.model.text import count
from mvm_desktop.sheets.aids import quicksheet, rules_aid
from mvm_desktop.sheets.art import Art
from mvm_desktop.sheets.character import blank_sheet, character_sheet
from mvm_desktop.sheets.chronicle import chronicle_pages
from mvm_desktop.sheets.deck_pages import deck_pages, own_card_pages
from mvm_desktop.sheets.epilogue import epilogue_pages
from mvm_desktop.sheets.gm_pages import gm_pages
from mvm_desktop.sheets.npc_cards import PER_PAGE, fits_a_card, npc_cards
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.recap import recap_pages
from mvm_desktop.sheets.style import Options
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.sheets.text import one_line

# Long work, as the share of it that is done. Closing it cancels the work.
Steps = Generator[float, None, None]


class Job:
    """`cast` is for sheets and NPC cards. `entries` is for the chronicle, and None is all of it."""

    def __init__(
        self,
        subject: Subject,
        options: Options,
        campaign: Campaign,
        records: Records,
        deck: Deck,
        cast: Sequence[Character] = (),
        entries: Sequence[Entry] | None = None,
    ) -> None:
        self.subject, self.options = subject, options
        self.press = Press(options, Art(campaign, deck, records.portrait, options.ink_saver))
        self.pages: list[Page] = []
        self.complete = False
        self._campaign, self._records, self._entries = campaign, records, entries
        self._cast = [as_shown(campaign, each) for each in for_sharing(cast, options.npc_notes)]
        self._coming = self._batches()

    @property
    def title(self) -> str:
        if self.subject is Subject.SHEETS and len(self._cast) == 1:
            return one_line(self._cast[0].name)
        return f"{one_line(self._campaign.name)} – {self.subject}"

    @property
    def warning(self) -> str:
        """Names the characters, among the pages so far, that no font can draw."""
        missing = sorted(self.press.setter.missing)
        if not missing:
            return ""
        codes = ", ".join(f"U+{ord(each):04X}" for each in missing[:5])
        more = " and more" if len(missing) > 5 else ""
        return (
            f"No font on this computer can print {count(len(missing), 'symbol')} in the text "
            f"({codes}{more})."
        )

    def lay_out(self, enough: float = inf) -> Steps:
        """Add to `pages` until there are that many, or the job is `complete`."""
        while len(self.pages) < enough and not self.complete:
            batch = next(self._coming, None)
            self.pages += batch or ()
            self.complete = batch is None
            yield 0

    def _story(self) -> Iterator[list[Page]]:
        campaign, records = self._campaign, self._records
        wanted = records.entries() if self._entries is None else self._entries
        if not (entries := records.for_export(campaign, wanted)):
            return
        scenes = records.scene_names({each.scene for each in entries})
        if self.subject is Subject.RECAP:
            yield from recap_pages(
                self.press, campaign.name, recap(entries, scenes, campaign.known)
            )
        else:
            yield from chronicle_pages(self.press, campaign, entries, scenes)

    def _batches(self) -> Iterator[list[Page]]:
        press, campaign, cards = self.press, self._campaign, self._cast
        match self.subject:
            case Subject.SHEETS | Subject.NPC_CARDS:
                if self.subject is Subject.SHEETS:
                    cards = [who for who in self._cast if fits_a_card(who)]
                    for who in filterfalse(fits_a_card, self._cast):
                        yield character_sheet(press, campaign, who)
                for first in range(0, len(cards), PER_PAGE):
                    yield npc_cards(press, campaign, cards[first : first + PER_PAGE])
            case Subject.OWN_CARDS:
                yield from own_card_pages(press, self._cast)
            case Subject.BLANK:
                yield blank_sheet(press, campaign, campaign.games)
                for game in campaign.games if len(campaign.games) > 1 else ():
                    yield blank_sheet(press, campaign, [game])
            case Subject.QUICKSHEET:
                yield quicksheet(press, campaign)
            case Subject.RULES:
                for game in campaign.games:
                    yield rules_aid(press, campaign, game)
            case Subject.RECAP | Subject.CHRONICLE:
                yield from self._story()
            case Subject.GM:
                yield from gm_pages(press, campaign)
            case Subject.EPILOGUE:
                yield from epilogue_pages(press, campaign, self._records)
            case Subject.DECK:
                yield from deck_pages(press)
