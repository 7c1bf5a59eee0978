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

# English and Thoth, then French, Spanish, Portuguese, Italian, German, Chinese, Japanese,
# Russian and Korean.
_MAJORS = (
    "fool mat fou fol loco louco matto folle narr 愚者 愚人 excuse шут дурак 바보 광대",
    "magician magus juggler bateleur magicien mago bagatto bagatello magier gaukler "
    "魔术师 魔術師 魔法师 маг волшебник 마법사",
    "highpriestess priestess highpriestress popess papess papesse pretresse grandepretresse "
    "sacerdotisa sumasacerdotisa papisa papessa sacerdotessa hohepriesterin papstin "
    "女祭司 女教皇 жрица верховнаяжрица папесса 여사제",
    "empress imperatrice emperatriz imperatriz herrscherin kaiserin 女皇 皇后 女帝 "
    "императрица 여황제",
    "emperor emporer empereur emperador imperador imperatore herrscher kaiser 皇帝 император 황제",
    "hierophant heirophant highpriest pope pape hierophante papa hierofante sumosacerdote "
    "ierofante gerofante hohepriester papst 教皇 教宗 法王 иерофант жрец верховныижрец 교황",
    "lovers lover amoureux amants enamorados enamorado amantes namorados amanti innamorati "
    "liebenden liebende 恋人 戀人 влюбленные любовники 연인",
    "chariot charriot carro carruaje wagen 战车 戰車 戦車 колесница 전차",
    "strength strenght fortitude lust force fuerza forca forza kraft starke 力量 力 сила 힘",
    "hermit hermite ermite ermitano eremita eremit einsiedler 隐士 隐者 隱士 隱者 隠者 "
    "отшельник 은둔자",
    "wheeloffortune wheel fortune roue rueda roda ruota fortuna rad schicksalsrad "
    "raddesschicksals gluck 命运之轮 命運之輪 命运轮 運命の輪 "
    "колесо фортуна колесофортуны колесосудьбы 운명의수레바퀴",
    "justice adjustment justicia justica giustizia gerechtigkeit ausgleichung 正义 正義 "
    "справедливость правосудие 정의",
    "hangedman hangingman hanged hangman pendu colgado ahorcado enforcado pendurado appeso "
    "impiccato gehangte gehaengte 倒吊人 吊人 倒吊者 吊るされた男 "
    "повешенныи 매달린사람 매달린남자",
    "death mort sansnom arcanesansnom muerte sinnombre morte tod 死神 死亡 смерть 죽음",
    "temperance temperence art templanza temperanca temperanza massigkeit maessigkeit "
    "massigung kunst 节制 節制 умеренность 절제",
    "devil diable diablo diabo diavolo teufel 恶魔 惡魔 悪魔 дьявол 악마",
    "tower maisondieu maisondedieu tour torre turm 高塔 塔 башня 탑",
    "star etoile estrella estrela stella stelle stern 星星 星辰 星 звезда 별",
    "moon lune luna lua mond 月亮 月 луна 달",
    "sun soleil sol sole sonne 太阳 太陽 солнце 태양",
    "judgement judgment aeon jugement juicio julgamento giudizio gericht aon 审判 審判 "
    "angelo суд страшныисуд 심판",
    "world universe monde mundo mondo welt universum 世界 мир 세계",
)
_SUITS = {
    Suit.CUPS: "cups cup chalices chalice goblets coupes coupe copas copa coppe "
    "kelche kelch 圣杯 聖杯 カップ кубки кубков чаши чаш 컵",
    Suit.PENTACLES: "pentacles pentacle pents pent pentacules pentagrams coins coin disks disk "
    "discs disc deniers denier oros oro pentaculos ouros denari danari pentacoli "
    "munzen muenzen scheiben pentakel 星币 星幣 钱币 錢幣 金币 金幣 五芒星 ペンタクル "
    "пентакли пентаклеи монеты монет денарии денариев диски дисков 펜타클",
    Suit.SWORDS: "swords sword blades epees epee espadas espada spade schwerter schwert "
    "宝剑 寶劍 ソード мечи мечеи 소드 검",
    Suit.WANDS: "wands wand rods rod staves stave staffs staff batons baton scepters "
    "sceptres bastos basto varas paus bastoni stabe staebe stab 权杖 權杖 ワンド "
    "жезлы жезлов посохи посохов 완드",
}
# As on playing cards, and in the French game of tarot.
_FRENCH_SUITS = {
    Suit.CUPS: "hearts coeur coeurs cœur cœurs herz cuori corazones",
    Suit.PENTACLES: "diamonds carreau carreaux karo quadri diamantes",
    Suit.SWORDS: "spades pique piques pik picche picas",
    Suit.WANDS: "clubs trefle trefles kreuz fiori treboles",
}
FRENCH_SUIT_WORDS = frozenset(word for words in _FRENCH_SUITS.values() for word in words.split())
_RANKS = (
    "ace one as asso ass 王牌 首牌 一 エース туз 에이스",
    "two deuce deux dos dois due zwei 二 двоика два",
    "three trois tres tre drei 三 троика три",
    "four quatre cuatro quatro quattro vier 四 четверка четыре",
    "five cinq cinco cinque funf fuenf 五 пятерка пять",
    "six seis sei sechs 六 шестерка шесть",
    "seven sept siete sete sette sieben 七 семерка семь",
    "eight huit ocho oito otto acht 八 восьмерка восемь",
    "nine neuf nueve nove neun 九 девятка девять",
    "ten dix diez dez dieci zehn 十 десятка десять",
    "page knave jack princess daughter valet princesse sota paje princesa pajem valete fante "
    "principessa bube prinzessin 侍从 侍從 侍者 侍卫 随从 ペイジ паж валет принцесса 페이지 시종",
    "knight cavalier chevalier caballero caballo cavaleiro cavaliere cavallo ritter "
    "骑士 騎士 ナイト cavalo рыцарь всадник 나이트 기사",
    "queen mother reine reyne dame reina rainha regina konigin koenigin 王后 女王 クイーン "
    "dama королева дама 퀸 여왕",
    "king father roi roy rey rei re konig koenig 国王 國王 キング король 킹 왕",
)
_SIGNS = {
    Sign.FILLER: "the le la les l el los las il lo gli der die das arcana arcanum arcane arcanes "
    "arcano arcanos arcani arkana tarot rws rwsa card cards carte carta karte suit img image front "
    "face upright small medium large big full thumb thumbnail hd copy png jpg jpeg webp "
    "塔罗 塔羅 牌 正位 таро карта карты аркан арканы",
    Sign.OF: "of de des du di 之 の",
    Sign.MAJOR: "major majors maj trump trumps atu atout atouts majeur majeurs majeures mayor "
    "mayores maior maiores maggiori trionfi grosse trumpf trumpfe 大阿卡纳 大阿卡那 大阿尔卡那 "
    "старшие",
    Sign.MINOR: "minor minors mineur mineurs mineures menor menores minori kleine младшие",
    Sign.BACK: "back backs backside backing verso reverso dorso retro ruckseite rueckseite "
    "背面 牌背 卡背 рубашка",
    Sign.REVERSED: "reversed reverse rev rx inverted inverse flipped upsidedown renverse "
    "invertida invertido rovesciata umgekehrt 逆位 逆位置 перевернутая перевернутыи",
    Sign.EXTRA: "icon icons favicon logo bg background backgrounds wallpaper cover box banner "
    "map spread sheet template frame button screenshot booklet blank joker",
}

WORDS: dict[str, Term] = {
    **{word: sign for sign, words in _SIGNS.items() for word in words.split()},
    **{word: suit for suit, words in _SUITS.items() for word in words.split()},
    **{word: suit for suit, words in _FRENCH_SUITS.items() for word in words.split()},
    **{word: Rank(rank) for rank, words in enumerate(_RANKS, 1) for word in words.split()},
    **{word: MAJORS[rank] for rank, words in enumerate(_MAJORS) for word in words.split()},
    **dict.fromkeys(("prince", "son", "principe", "prinz", "принц"), PRINCE),
}
# The Empress, unless they follow a suit.
ALSO_QUEENS = ("皇后", "女皇")
# Too common in file names to mean a card when anything else is said.
EVERYDAY = ("art", "mat", "force", "tour", "rad", "fortune", "sol", "angelo")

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
TAROT_SUITS = {
    **dict.fromkeys(("c", "cu"), Suit.CUPS),
    **dict.fromkeys(("p", "pe", "pen", "d", "di", "co"), Suit.PENTACLES),
    **dict.fromkeys(("s", "sw", "swd"), Suit.SWORDS),
    **dict.fromkeys(("w", "wa", "wnd"), Suit.WANDS),
}
FRENCH_SUITS = {"c": Suit.WANDS, "d": Suit.PENTACLES, "h": Suit.CUPS, "s": Suit.SWORDS}
# Bâtons, coupes, deniers and épées, with their Italian and Spanish fellows.
LATIN_SUITS = {
    "b": Suit.WANDS,
    "c": Suit.CUPS,
    **dict.fromkeys("do", Suit.PENTACLES),
    **dict.fromkeys("es", Suit.SWORDS),
}
ALPHABETS = (TAROT_SUITS, FRENCH_SUITS, LATIN_SUITS)
SUIT_CODES = frozenset(code for alphabet in ALPHABETS for code in alphabet)
MAJOR_CODES = ("m", "ma", "mj", "ar", "t")
