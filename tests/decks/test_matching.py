from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mvm_desktop.decks.claims import claims
from mvm_desktop.decks.clues import read_clues
from mvm_desktop.decks.deck import OWN_DECK, card_stem
from mvm_desktop.decks.matching import Matching, Order
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK, MAJOR_NAMES, MAJORS, MINORS, RANK_WORDS, Card, Suit
from tests.support.deck_folders import pack, picture

SUITS = ["Cups", "Pentacles", "Swords", "Wands"]
NUMBERS = list(range(1, 15))
PIPS = list(range(2, 11))
UNITS = ["", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX"]
ROMAN = ["X" * (number // 10) + UNITS[number % 10] or "0" for number in range(22)]
STRENGTH, JUSTICE = MAJORS[8], MAJORS[11]
SQUASHED = [name.title().replace(" ", "") for name in MAJOR_NAMES]
THOTH = (
    "Fool,Magus,Priestess,Empress,Emperor,Hierophant,Lovers,Chariot,Lust,Hermit,Fortune,Adjustment,"
    "Hanged Man,Death,Art,Devil,Tower,Star,Moon,Sun,Aeon,Universe"
)
FRENCH = (
    "Le Mat,Le Bateleur,La Papesse,L'Impératrice,L’Empereur,Le Pape,L'Amoureux,Le Chariot,La Force,"
    "L'Hermite,La Roue de Fortune,La Justice,Le Pendu,L'Arcane sans nom,Tempérance,Le Diable,"
    "La Maison Dieu,L'Étoile,La Lune,Le Soleil,Le Jugement,Le Monde"
)
SPANISH = (
    "el_loco,el_mago,la_sacerdotisa,la_emperatriz,el_emperador,el_sumo_sacerdote,los_enamorados,"
    "el_carro,la_fuerza,el_ermitaño,la_rueda_de_la_fortuna,la_justicia,el_colgado,la_muerte,"
    "la_templanza,el_diablo,la_torre,la_estrella,la_luna,el_sol,el_juicio,el_mundo"
)
ITALIAN = (
    "ilmatto,ilbagatto,lapapessa,limperatrice,limperatore,ilpapa,gliamanti,ilcarro,laforza,"
    "leremita,laruota,lagiustizia,lappeso,lamorte,latemperanza,ildiavolo,latorre,lestelle,laluna,"
    "ilsole,ilgiudizio,ilmondo"
)
GERMAN = (
    "Der Narr,Der Magier,Die Hohepriesterin,Die Herrscherin,Der Herrscher,Der Hierophant,"
    "Die Liebenden,Der Wagen,Die Kraft,Der Eremit,Rad des Schicksals,Die Gerechtigkeit,"
    "Der Gehängte,Der Tod,Die Mäßigkeit,Der Teufel,Der Turm,Der Stern,Der Mond,Die Sonne,"
    "Das Gericht,Die Welt"
)
CHINESE = (
    "愚人,魔術師,女祭司,皇后,皇帝,教皇,戀人,戰車,力量,隱者,命運之輪,正義,吊人,死神,節制,惡魔,塔,星星,"
    "月亮,太陽,審判,世界"
)
RUSSIAN = (
    "Дурак,Маг,Жрица,Императрица,Император,Верховный жрец,Влюблённые,Колесница,Сила,Отшельник,"
    "Колесо Фортуны,Правосудие,Повешенный,Смерть,Умеренность,Дьявол,Башня,Звезда,Луна,Солнце,"
    "Страшный суд,Мир"
)


def named(major, minor, majors=MAJOR_NAMES, suits=SUITS, ranks=NUMBERS):
    """Each card's file. Patterns take a name or suit and rank, a number and a place in the deck."""
    majors = majors.split(",") if isinstance(majors, str) else majors
    suits = suits.split() if isinstance(suits, str) else suits
    files = {}
    for place, card in enumerate(DECK):
        fields = {"n": card.rank, "place": place, "next": place + 1, "roman": ROMAN[card.rank]}
        if card.suit:
            fields |= {"suit": suits[list(Suit).index(card.suit)], "rank": ranks[card.rank - 1]}
            files[card] = minor.format(**fields)
        else:
            files[card] = major.format(name=majors[card.rank], **fields)
    return files


def courts(text):
    ace, *rest = text.split()
    return [ace, *PIPS, *rest]


ENGLISH = courts("Ace Page Knight Queen King")
STYLES = {
    "suit folders": named("Major Arcana/{n}.png", "Minor Arcana/{suit}/{rank}.png"),
    "numbered folders": named("0 Trumps/{n:02}.png", "2 Suit of {suit}/{rank:02}.png"),
    "bare majors beside suits": named("{n:02}.png", "{suit}{rank:02}.png"),
    "camel case": named(
        "{n:02}-{name}.png",
        "{rank}Of{suit}.png",
        SQUASHED,
        ranks=[word.title() for word in RANK_WORDS],
    ),
    "run together": {
        c: n.lower()
        for c, n in named("{name}.png", "{rank}of{suit}.png", SQUASHED, ranks=RANK_WORDS).items()
    },
    "roman": named(
        "{roman}.webp",
        "{rank} of {suit}.webp",
        ranks=["Ace", *ROMAN[2:11], "Knave", "Knight", "Queen", "King"],
    ),
    "other suits": named(
        "{roman}_{name}.png", "{suit}_{rank}.png", suits="chalices coins swords rods"
    ),
    "places and names": named("{place:02}_{name}.png", "{place}_{rank}_{suit}.png", ranks=ENGLISH),
    "places from one": named("{next} {name}.png", "{next} {suit} {rank}.png"),
    "title": named("Sun and Moon 2 - {name}.png", "Sun and Moon 2 - {suit} {rank}.png"),
    "title with a suit": named("Black Sword {n} {name}.png", "Black Sword {suit} {rank}.png"),
    "title in a folder": named("Cup of Stars/{name}.png", "Cup of Stars/{suit} {rank}.png"),
    "sizes": named("t_{n}_600x1000@2x.png", "{suit}-{rank}-600x1000@2x.png"),
    "hashes": named("{name}.3fa9c2d1.png", "{suit}{rank}.07be41aa.png"),
    "bulk renamed": named("major ({n}).png", "{suit} ({rank}).png"),
    "letters": named("m{n:02}.png", "{suit}{rank:02}.png", suits="c p s w"),
    "letters last": named(
        "{n}m.png", "{rank}{suit}.png", suits="C D S W", ranks=courts("A P N Q K")
    ),
    "pairs": named(
        "ar{n:02}.png", "{suit}{rank}.png", suits="cu pe sw wa", ranks=courts("ac pa kn qu ki")
    ),
    "prefix and letters": named(
        "Xy-T-{n:02}.png", "Xy-{suit}-{rank}.png", suits="C P S W", ranks=courts("A P KN QU KI")
    ),
    "glued prefix": named(
        "mydeck{name}.png",
        "mydeck{suit}{rank}.png",
        [n.lower() for n in SQUASHED],
        "cups coins swords wands",
    ),
    "everything twice": named(
        "deck_major_{n:02}_{name}.png",
        "deck_{suit}_{n:02}_{rank}-{suit}-luck.png",
        THOTH,
        ranks=RANK_WORDS,
    ),
    "french letters": named("{name}.png", "{suit}/{rank}.png", ranks=courts("1 V C D R")),
    "letters run on": named(
        "{name}.png", "{suit}{rank}.png", suits="cups coins swords rods", ranks=courts("a p n q k")
    ),
    "rwsa": named(
        "RWSa-T-{n:02}.png",
        "RWSa-{suit}-{rank}.png",
        suits="C P S W",
        ranks=courts("0A J1 J2 QU KI"),
    ),
    "a folder each": named("{name}/front.png", "{suit}/{rank}/front.png", ranks=ENGLISH),
    "thoth": named(
        "{name}.png",
        "{rank} of {suit}.png",
        THOTH,
        "Cups Disks Swords Wands",
        courts("Ace Princess Prince Queen Knight"),
    ),
    "family": named(
        "{name}.png", "{rank}-of-{suit}.png", ranks=courts("ace daughter son mother father")
    ),
    "french": named(
        "{name}.png",
        "{rank} d'{suit}.png",
        FRENCH,
        "Coupe Deniers Épée Bâton",
        courts("As Valet Cavalier Reyne Roy"),
    ),
    "spanish": named(
        "{name}.png",
        "{rank}_de_{suit}.png",
        SPANISH,
        "copas oros espadas bastos",
        courts("as sota caballo reina rey"),
    ),
    "italian": named(
        "{name}.png",
        "{rank}di{suit}.png",
        ITALIAN,
        "coppe denari spade bastoni",
        courts("asso fante cavallo regina re"),
    ),
    "german": named(
        "{name}.png",
        "{rank} der {suit}.png",
        GERMAN,
        "Kelche Münzen Schwerter Stäbe",
        courts("Ass Bube Ritter Königin König"),
    ),
    "russian": named(
        "{name}.png",
        "{rank} {suit}.png",
        RUSSIAN,
        "Кубков Пентаклей Мечей Жезлов",
        [
            "Туз",
            "Двойка",
            "Тройка",
            "Четвёрка",
            *range(5, 11),
            "Паж",
            "Рыцарь",
            "Королева",
            "Король",
        ],
    ),
    "korean": named(
        "{name}.png",
        "{suit} {rank}.png",
        "바보,마법사,여사제,여황제,황제,교황,연인,전차,힘,은둔자,운명의 수레바퀴,정의,매달린 사람,"
        "죽음,절제,악마,탑,별,달,태양,심판,세계",
        "컵 펜타클 소드 완드",
        courts("에이스 시종 기사 여왕 왕"),
    ),
    "french suits": named("{n:02}-T.png", "{n:02}-{suit}.png", suits="H D S C"),
    "french game": named("atout-{n}.png", "{suit}-{n}.png", suits="cœur carreau pique trèfle"),
    "latin letters": named("m{n:02}.png", "{suit}{n:02}.png", suits="c d e b"),
    "letters in folders": named(
        "{name}.png", "{suit}{n}.png", suits="kielichy/c monety/p miecze/s kije/w"
    ),
    "a shared ending": named("{name}_xq.png", "{suit}_{rank}_xq.png", THOTH),
    "chinese": named(
        "{name}.png",
        "{suit}{rank}.png",
        CHINESE,
        "聖杯 錢幣 寶劍 權杖",
        [*"一二三四五六七八九十", "侍者", "騎士", "皇后", "國王"],
    ),
}
PLAIN = named("{name}.png", "{suit} {rank}.png")


@pytest.fixture
def match(tmp_path):
    def matched(files):
        with closing(Source(pack(tmp_path / "deck.zip", files))) as source:
            return Matching(source)

    return matched


@pytest.mark.parametrize("style", STYLES)
def test_a_way_of_naming_matches_every_card(match, style):
    assert match(list(STYLES[style].values())).pictures == STYLES[style]


@given(st.sampled_from(sorted(STYLES)), st.sets(st.sampled_from(DECK), max_size=20))
def test_missing_pictures_never_cause_a_wrong_match(style, gone):
    if style == "thoth":
        gone = {card for card in gone if card.rank != 12}
    truth = {name: card for card, name in STYLES[style].items() if card not in gone}
    assert all(truth[each.clue.name] is each.card for each in claims(read_clues(sorted(truth))))


def test_a_name_outranks_a_number(match):
    found = match(["08-justice.png", "11-strength.png", "wands-09-strength.png", "22 fool.png"])
    assert found.pictures == {
        JUSTICE: "08-justice.png",
        STRENGTH: "11-strength.png",
        Card.named("9 of Wands"): "wands-09-strength.png",
        MAJORS[0]: "22 fool.png",
    }
    assert not found.doubts


def test_eight_and_eleven_by_number_are_marked_for_checking(match):
    assert set(match(list(STYLES["letters"].values())).doubts) == {STRENGTH, JUSTICE}


def test_a_renamed_major_is_placed_by_its_neighbours_and_marked(match):
    found = match(["1 fool.png", "2 magician.png", "6 teacher.png", "9 justice.png", "12 lion.png"])
    assert (found.pictures[MAJORS[5]], found.pictures[STRENGTH]) == ("6 teacher.png", "12 lion.png")
    assert set(found.doubts) == {MAJORS[5], STRENGTH}


@pytest.mark.parametrize(
    "names",
    [
        [f"IMG_{number:04}.jpg" for number in range(1, 41)],
        [f"p{number}.png" for number in NUMBERS],
        [f"c{number:02}.png" for number in range(1, 79)],
        [f"Flames/{number}.png" for number in NUMBERS],
        [f"{letter}{number}.png" for letter in "abcd" for number in NUMBERS],
        [f"major/{number}.png" for number in range(1, 23)],
        ["sun-icon.png", "cover art.png", "start.png", "Queen of Moons.png", "cups.png"],
        ["cups and wands 3.png", "sun and moon.png", "fool reversed.png", "cups 15.png"],
    ],
)
def test_what_is_unclear_is_left_alone(match, names):
    assert match(names).pictures == {}


def test_an_unknown_suit_is_not_taken_for_majors(match):
    found = match([f"{suit}{number}.png" for suit in ("cups", "flames") for number in NUMBERS])
    assert {card.suit for card in found.pictures} == {Suit.CUPS}


def test_suits_that_count_from_elsewhere_are_marked(match):
    found = match([f"cups/{n}.png" for n in range(14)] + [f"rods/{n}.png" for n in range(22, 36)])
    assert found.pictures[Card.named("King of Cups")] == "cups/13.png"
    assert found.pictures[Card.named("Ace of Wands")] == "rods/22.png"
    assert len(found.doubts) == 28


@pytest.mark.parametrize("first", [0, 1, 4001])
def test_the_player_gives_the_order_of_a_run(match, first):
    names = [f"card_{number}.png" for number in range(first, first + 78)]
    found = match(names)
    assert found.run == names
    assert set(found.pictures) == set(found.doubts) == (set() if first else set(MAJORS))
    found.arrange(Order.FOOL_AFTER_WORLD, list(Suit))
    assert [found.pictures[card] for card in (*MAJORS[1:], MAJORS[0], *MINORS)] == names
    assert set(found.doubts) == {STRENGTH, JUSTICE}


def test_the_large_upright_copy_is_taken_from_among_clutter(match):
    small, large = picture(), picture(size=(350, 600))
    files = {f"Pack/large/{name}": large for name in PLAIN.values()}
    for pattern in ("Pack/thumbs/{}", "Pack/large/reversed {}", "__MACOSX/Pack/large/._{}"):
        files |= {pattern.format(name): small for name in PLAIN.values()}
    files |= {"Pack/Reversed/Death.png": large * 2, "Pack/.old/Death.png": large * 2}
    files |= {"Pack/CardBack.png": small, "Pack/large/Death_small.png": small}
    expected = {card: f"Pack/large/{name}" for card, name in PLAIN.items()}
    assert match(files).pictures == {**expected, None: "Pack/CardBack.png"}


def test_moving_a_picture_swaps_it_with_the_one_there(match):
    found = match(["m08.png", "m11.png", "who.png"])
    found.place("m08.png", JUSTICE)
    assert (found.pictures, found.doubts) == ({JUSTICE: "m08.png", STRENGTH: "m11.png"}, {})
    found.place("who.png", JUSTICE)
    assert found.spare == ["m08.png"]


def test_our_own_deck_matches():
    found = Matching(Source(OWN_DECK))
    assert found.pictures == {
        **{card: f"scalable/{card_stem(card)}.svg" for card in DECK},
        None: "card_backs/classic.svg",
    }


def test_an_arcana_land_deck_goes_by_its_names_file(match):
    slots = ("00.png", "00.night.png", "08.png", "11.png", "squirrel.png")
    files = {f"top/{size}/major_arcana/{n}": picture() for size in ("h750", "h2400") for n in slots}
    files |= {f"top/card_backs/{name}.png": picture() for name in ("blue", "red", "teal")}
    files["top/deck.toml"] = '\ufeff[deck]\r\nname = "Old"\r\n[card_backs]\r\ndefault = "red"'
    files["top/names/en.toml"] = '[major_arcana]\n08 = "La Justice"\n11 = "La Force"'
    assert match(files).pictures == {
        MAJORS[0]: "top/h2400/major_arcana/00.png",
        JUSTICE: "top/h2400/major_arcana/08.png",
        STRENGTH: "top/h2400/major_arcana/11.png",
        None: "top/card_backs/red.png",
    }


@pytest.mark.parametrize("style", ["letters", "bare majors beside suits"])
def test_stray_numbered_pictures_change_nothing(match, style):
    strays = ["photo2024.png", "author 3.png", "scan 40.png"]
    assert match([*STYLES[style].values(), *strays]).pictures == STYLES[style]


def test_c_d_h_and_s_are_french_suits_and_their_trumps_end_with_the_fool(match):
    files = named("{n:02}z.gif", "{n:02}{suit}.gif", suits="h d s c") | {MAJORS[0]: "22z.gif"}
    found = match([*files.values(), *(f"shadow{n:02}.gif" for n in range(14))])
    assert found.pictures == files and set(found.doubts) == set(MAJORS)


def test_letters_that_could_be_other_suits_are_marked(match):
    found = match([f"{letter}{number}.png" for letter in "cds" for number in NUMBERS])
    assert len(found.pictures) == len(found.doubts) == 42


POKER = {
    Card.named(f"{rank} of {ours}"): f"poker/{rank}_of_{theirs}.png".replace("Page", "Jack")
    for ours, theirs in zip(SUITS, ["hearts", "diamonds", "spades", "clubs"], strict=True)
    for rank in courts("Ace Page Queen King")
}


@pytest.mark.parametrize("folder", ["tarot", "poker"])
def test_larger_playing_cards_do_not_displace_a_tarot(match, folder):
    tarot = {card: f"{folder}/{name}" for card, name in PLAIN.items()}
    files = dict.fromkeys(tarot.values(), picture()) | dict.fromkeys(POKER.values(), picture() * 9)
    found = match(files)
    assert found.pictures == tarot and not found.doubts


def test_a_mix_of_sets_is_marked(match):
    found = match([*POKER.values(), *(f"tarot/{PLAIN[card]}" for card in MAJORS)])
    assert set(found.doubts) == set(MAJORS)
    moon = MAJORS[18]
    found = match([*(f"tarot/{PLAIN[card]}" for card in DECK if card is not moon), "sky/moon.png"])
    assert set(found.doubts) == {moon}


def test_of_two_equal_sets_one_is_taken_whole(match):
    found = match([f"{folder}/{name}" for folder in ("dawn", "dusk") for name in PLAIN.values()])
    assert len({name.partition("/")[0] for name in found.pictures.values()}) == 1


def test_a_card_s_name_among_other_things_is_marked(match):
    things = ["anchor", "fox", "key", "ring", "ship", "tree", "whip", "moon"]
    assert set(match([f"{thing}.png" for thing in things]).doubts) == {MAJORS[18]}


@pytest.mark.parametrize(
    ("pattern", "numbers", "marked"),
    [
        ("hearts {}.png", range(1, 14), {11, 13, 14}),
        ("hearts {}.png", range(2, 15), {11, 12, 13, 14}),
        ("copas {}.png", range(1, 13), {10, 11, 12}),
        ("thoth/cups {}.png", NUMBERS, {11, 12, 13, 14}),
        ("cups {}.png", range(1, 17), set(NUMBERS)),
        ("major {}.png", range(1, 6), {1, 2, 3, 4, 5}),
        ("frames/{}.png", range(22), set(range(22))),
    ],
)
def test_numbers_that_may_run_otherwise_are_marked(match, pattern, numbers, marked):
    assert {card.rank for card in match([*map(pattern.format, numbers)]).doubts} == marked


def test_majors_and_minors_that_are_numbered_apart_are_laid_out_together(match):
    majors = [f"majeurs/{number:02}.jpg" for number in range(1, 23)]
    minors = [f"mineurs/{number:02}.jpg" for number in range(1, 57)]
    found = match(majors + minors)
    assert not found.pictures and found.orders == [Order.FOOL_FIRST, Order.FOOL_AFTER_WORLD]
    found.arrange(Order.FOOL_AFTER_WORLD, list(Suit))
    assert [found.pictures[card] for card in (*MAJORS[1:], MAJORS[0], *MINORS)] == majors + minors
    assert set(found.doubts) == {STRENGTH, JUSTICE}
