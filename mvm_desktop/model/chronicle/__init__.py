"""The record of play: its entries, and the players’ own words in it."""
