"""The deck's inks, and ways to mix them."""

INK = "#0d1226"
NIGHT = "#16204a"
DEEP = "#1d3a6b"
SEA = "#1f6f8b"
AQUA = "#4fb3b0"
FOAM = "#cdeee2"
GOLD = "#d9a441"
PALE = "#f3d98b"
BONE = "#f5ecd7"
CORAL = "#e0694a"
EMBER = "#a5372f"
PLUM = "#4a2150"

WHITE = "#fffaf0"
AMBER = "#f0a04b"
PEACH = "#f4bf94"
ROSE = "#d9838a"
WINE = "#6e2240"
VIOLET = "#6b4a8c"
LILAC = "#a995c4"
SKY = "#7fbfd6"
STEEL = "#9fb2c8"
SLATE = "#55678a"
STORM = "#323d5e"
JADE = "#2f8f6f"
PINE = "#17504b"
LEAF = "#7fb069"
OCHRE = "#b9792f"
SAND = "#e2c391"
UMBER = "#5c3528"
WOOD = "#9a5b36"

SKIN_PALE = "#f4d2b4"
SKIN_OLIVE = "#dcab78"
SKIN_COPPER = "#c9804f"
SKIN_RED = "#b9654a"
SKIN_BROWN = "#9a5f3e"
SKIN_DARK = "#74462f"
SKIN_BLUE = "#62abd0"


def mix(a: str, b: str, amount: float = 0.5) -> str:
    """The colour `amount` of the way from `a` to `b`."""
    pairs = ((int(a[i : i + 2], 16), int(b[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(x + (y - x) * amount):02x}" for x, y in pairs)


def dark(colour: str, amount: float = 0.3) -> str:
    """Darker and cooler, as things are in shadow."""
    return mix(colour, "#1a1038", amount)


def light(colour: str, amount: float = 0.3) -> str:
    """Lighter and warmer, as things are in the sun."""
    return mix(colour, "#fff6dc", amount)
