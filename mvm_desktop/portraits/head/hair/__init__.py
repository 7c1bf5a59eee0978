"""Hairstyles. Each is made when it is first asked for."""

from functools import cache

from mvm_desktop.portraits.head.hair import braided, curly, loose, short, tied
from mvm_desktop.portraits.head.hair.style import Style

_STYLES = short.STYLES | loose.STYLES | tied.STYLES | braided.STYLES | curly.STYLES


@cache
def hairstyle(key: str, *, hatted: bool) -> Style:
    style = _STYLES[key]()
    return _STYLES[style.under_hat]() if hatted and style.under_hat else style
