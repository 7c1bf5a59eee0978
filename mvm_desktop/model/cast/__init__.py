"""The characters of a campaign: adding, editing, correcting and importing them."""
