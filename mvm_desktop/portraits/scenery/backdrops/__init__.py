"""What is behind the figure. Each covers the whole picture, and is quiet behind the head."""

from mvm_desktop.portraits.scenery.backdrops import atlantis, genres

BACKDROPS = atlantis.BACKDROPS | genres.BACKDROPS
