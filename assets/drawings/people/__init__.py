"""The people of the deck, posed whole. The app's own portraits share only their hands."""
