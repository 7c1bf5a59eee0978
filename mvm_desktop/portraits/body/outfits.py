"""Each outfit, made from the cloth's colour and the trim's."""

from collections.abc import Callable

from mvm_desktop.kit.colours import STEEL, UMBER, dark
from mvm_desktop.kit.figures import Dress
from mvm_desktop.kit.patterns import chevrons, scales

OUTFITS: dict[str, Callable[[str, str], Dress]] = {
    "tunic": lambda cloth, trim: Dress(cloth, "short", trim=trim, belt=trim),
    "robe": lambda cloth, trim: Dress(cloth, "wide", "v", trim=trim, belt=trim, sash=trim),
    "finery": lambda cloth, trim: Dress(cloth, "long", trim=trim, collar=trim, pattern=scales),
    "scale-armour": lambda cloth, trim: Dress(cloth, "short", trim=trim, armour=STEEL),
    "cloak": lambda cloth, trim: Dress(cloth, "long", trim=trim, belt=UMBER, cloak=dark(cloth)),
    "wrap": lambda cloth, trim: Dress(cloth, neckline="shoulder", trim=trim, pattern=chevrons),
    "shift": lambda cloth, _: Dress(cloth, neckline="v", trim=None, belt=UMBER),
}
