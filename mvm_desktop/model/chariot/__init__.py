"""Chariot: contests, their rounds, and what each seat may see."""
