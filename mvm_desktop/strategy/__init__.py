"""Odds and the computer player, from what one seat may see."""
