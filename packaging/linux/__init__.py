"""The .deb and the portable tar.gz."""
