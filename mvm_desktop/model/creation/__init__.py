"""Making a character in the wizard."""
