"""The .app in its .dmg."""
