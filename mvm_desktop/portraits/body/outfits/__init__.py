"""Each outfit, cut for the dummy from the cloth's colour and the trim's."""

from functools import lru_cache

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.outfits import atlantis, cyberpunk, eastern, modern
from mvm_desktop.portraits.body.outfits.tailoring import Outfit

OUTFITS = atlantis.OUTFITS | cyberpunk.OUTFITS | modern.OUTFITS | eastern.OUTFITS


@lru_cache
def _tailored(key: str, cloth: str, trim: str) -> Outfit:
    return OUTFITS[key](cloth, trim)


def outfit_of(look: Look) -> Outfit:
    return _tailored(look.outfit, look.cloth, look.trim)
