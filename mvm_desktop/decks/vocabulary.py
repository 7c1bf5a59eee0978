"""What people call the cards. Words are in lower case, without accents, spaces or articles."""

from enum import Enum, auto

from msgspec import Struct

from mvm_desktop.model.cards import MAJORS, Card, Suit


class Rank(Struct, frozen=True):
    """A rank in words, which outranks any number beside it."""

    value: int


class Sign(Enum):
    FILLER = auto()
    OF = auto()
    MAJOR = auto()
    MINOR = auto()
    BACK = auto()
    REVERSED = auto()
    # A word for something that comes with a deck but is not a card.
    EXTRA = auto()


# Its rank depends on which other courts the deck has.
PRINCE = Rank(0)
# A string is a word that we do not know.
Term = Card | Suit | Rank | Sign | int | str

# English and Thoth, then French, Spanish, Portuguese, Italian, German, Chinese and Japanese.
_MAJORS = (
    "fool mat fou fol loco louco matto folle narr 愚者 愚人",
    "magician magus juggler bateleur magicien mago bagatto bagatello magier gaukler "
    "魔术师 魔術師 魔法师",
    "highpriestess priestess highpriestress popess papess papesse pretresse grandepretresse "
    "sacerdotisa sumasacerdotisa papisa papessa sacerdotessa hohepriesterin papstin "
    "女祭司 女教皇",
    "empress imperatrice emperatriz imperatriz herrscherin kaiserin 女皇 皇后 女帝",
    "emperor emporer empereur emperador imperador imperatore herrscher kaiser 皇帝",
    "hierophant heirophant highpriest pope pape hierophante papa hierofante sumosacerdote "
    "ierofante gerofante hohepriester papst 教皇 教宗 法王",
    "lovers lover amoureux amants enamorados enamorado amantes namorados amanti innamorati "
    "liebenden liebende 恋人 戀人",
    "chariot charriot carro carruaje wagen 战车 戰車 戦車",
    "strength strenght fortitude lust force fuerza forca forza kraft starke 力量 力",
    "hermit hermite ermite ermitano eremita eremit einsiedler 隐士 隐者 隱士 隱者 隠者",
    "wheeloffortune wheel fortune roue rueda roda ruota fortuna rad schicksalsrad "
    "raddesschicksals gluck 命运之轮 命運之輪 命运轮 運命の輪",
    "justice adjustment justicia justica giustizia gerechtigkeit ausgleichung 正义 正義",
    "hangedman hangingman hanged hangman pendu colgado ahorcado enforcado pendurado appeso "
    "impiccato gehangte gehaengte 倒吊人 吊人 倒吊者 吊るされた男",
    "death mort sansnom arcanesansnom muerte sinnombre morte tod 死神 死亡",
    "temperance temperence art templanza temperanca temperanza massigkeit maessigkeit "
    "massigung kunst 节制 節制",
    "devil diable diablo diabo diavolo teufel 恶魔 惡魔 悪魔",
    "tower maisondieu maisondedieu tour torre turm 高塔 塔",
    "star etoile estrella estrela stella stelle stern 星星 星辰 星",
    "moon lune luna lua mond 月亮 月",
    "sun soleil sol sole sonne 太阳 太陽",
    "judgement judgment aeon jugement juicio julgamento giudizio gericht aon 审判 審判",
    "world universe monde mundo mondo welt universum 世界",
)
_SUITS = {
    Suit.CUPS: "cups cup chalices chalice goblets hearts coupes coupe copas copa coppe "
    "kelche kelch 圣杯 聖杯 カップ",
    Suit.PENTACLES: "pentacles pentacle pents pent pentacules pentagrams coins coin disks disk "
    "discs disc diamonds deniers denier oros oro pentaculos ouros denari danari pentacoli "
    "munzen muenzen scheiben pentakel 星币 星幣 钱币 錢幣 金币 金幣 五芒星 ペンタクル",
    Suit.SWORDS: "swords sword blades spades epees epee espadas espada spade schwerter schwert "
    "宝剑 寶劍 ソード",
    Suit.WANDS: "wands wand rods rod staves stave staffs staff batons baton clubs scepters "
    "sceptres bastos basto varas paus bastoni stabe staebe stab 权杖 權杖 ワンド",
}
_RANKS = (
    "ace one as asso ass 王牌 首牌 一 エース",
    "two deuce deux dos dois due zwei 二",
    "three trois tres tre drei 三",
    "four quatre cuatro quatro quattro vier 四",
    "five cinq cinco cinque funf fuenf 五",
    "six seis sei sechs 六",
    "seven sept siete sete sette sieben 七",
    "eight huit ocho oito otto acht 八",
    "nine neuf nueve nove neun 九",
    "ten dix diez dez dieci zehn 十",
    "page knave jack princess daughter valet princesse sota paje princesa pajem valete fante "
    "principessa bube prinzessin 侍从 侍從 侍者 侍卫 随从 ペイジ",
    "knight cavalier chevalier caballero caballo cavaleiro cavaliere cavallo ritter "
    "骑士 騎士 ナイト",
    "queen mother reine reyne dame reina rainha regina konigin koenigin 王后 女王 クイーン",
    "king father roi roy rey rei re konig koenig 国王 國王 キング",
)
_SIGNS = {
    Sign.FILLER: "the le la les l el los las il lo gli der die das arcana arcanum arcane arcanes "
    "arcano arcanos arcani arkana tarot rws rwsa card cards carte carta karte suit img image front "
    "face upright small medium large big full thumb thumbnail hd copy png jpg jpeg webp "
    "塔罗 塔羅 牌 正位",
    Sign.OF: "of de des du di 之 の",
    Sign.MAJOR: "major majors maj trump trumps atu atout atouts majeur majeurs majeures mayor "
    "mayores maior maiores maggiori trionfi grosse trumpf trumpfe 大阿卡纳 大阿卡那 大阿尔卡那",
    Sign.MINOR: "minor minors mineur mineurs mineures menor menores minori kleine",
    Sign.BACK: "back backs backside backing verso reverso dorso retro ruckseite rueckseite "
    "背面 牌背 卡背",
    Sign.REVERSED: "reversed reverse rev rx inverted inverse flipped upsidedown renverse "
    "invertida invertido rovesciata umgekehrt 逆位 逆位置",
    Sign.EXTRA: "icon icons favicon logo bg background backgrounds wallpaper cover box banner "
    "map spread sheet template frame button screenshot booklet blank joker",
}

WORDS: dict[str, Term] = {
    **{word: sign for sign, words in _SIGNS.items() for word in words.split()},
    **{word: suit for suit, words in _SUITS.items() for word in words.split()},
    **{word: Rank(rank) for rank, words in enumerate(_RANKS, 1) for word in words.split()},
    **{word: MAJORS[rank] for rank, words in enumerate(_MAJORS) for word in words.split()},
    **dict.fromkeys(("prince", "son", "principe", "prinz"), PRINCE),
}
# The Empress, unless they follow a suit.
ALSO_QUEENS = ("皇后", "女皇")
# Too common in file names to mean a card when anything else is said.
EVERYDAY = ("art", "mat", "force", "tour", "rad", "fortune", "sol")

_UNITS = ("", "i", "ii", "iii", "iv iiii", "v", "vi", "vii", "viii", "ix viiii")
NUMERALS = {
    "x" * (number // 10) + units: number
    for number in range(1, 23)
    for units in _UNITS[number % 10].split(" ")
}

RANK_CODES = {
    **dict.fromkeys(("a", "ac", "as"), 1),
    **dict.fromkeys(("p", "pa", "pg", "j"), 11),
    **dict.fromkeys(("n", "kn", "kt", "knt"), 12),
    **dict.fromkeys(("q", "qu", "qn"), 13),
    **dict.fromkeys(("k", "ki", "kg"), 14),
}
# Valet, Cavalier, Dame and Roi: too like other things, unless the suit is spelt out.
FRENCH_CODES = {"v": 11, "c": 12, "d": 13, "r": 14}
SUIT_CODES = {
    **dict.fromkeys(("c", "cu"), Suit.CUPS),
    **dict.fromkeys(("p", "pe", "pen", "d", "di", "co"), Suit.PENTACLES),
    **dict.fromkeys(("s", "sw", "swd"), Suit.SWORDS),
    **dict.fromkeys(("w", "wa", "wnd"), Suit.WANDS),
}
MAJOR_CODES = ("m", "ma", "mj", "ar", "t")
