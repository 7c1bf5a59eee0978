"""What can be printed."""

from enum import StrEnum


class Subject(StrEnum):
    SHEETS = "Character sheets"
    NPC_CARDS = "NPC cards"
    OWN_CARDS = "Portrait cards"
    BLANK = "Blank sheets"
    QUICKSHEET = "Quicksheet"
    RULES = "Rules aid"
    RECAP = "Recap"
    CHRONICLE = "Chronicle"
    EPILOGUE = "Epilogue"
    DECK = "Deck"
    GM = "GM’s pages"
