"""Page layout for the preview, the printer and PDF."""
