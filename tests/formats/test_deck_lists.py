"""Deck lists as people write them."""

import pytest

from danbo_tui.core.names import Name
from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.decks import load_deck, read_deck
from danbo_tui.formats.problems import BadFile
from tests.support.tin import INPUTS, TIN, TIN_DECK, in_words, install_tin


def read(text, cards=TIN):
    """The cards and the problems of some lines, leaving aside the rules of a whole deck."""
    deck = read_deck(text, "lbx", cards=cards)
    return deck.cards, [problem for problem in deck.problems if problem.key not in ("deck_size", "copies_of_number")]


def with_cards(**names):
    model = TIN["TIN-001"]
    numbers = {number.lstrip("_"): name for number, name in names.items()}
    return TIN | {n: model.model_copy(update={"id": n, "name": Name.plain(name)}) for n, name in numbers.items()}


@pytest.mark.parametrize("path", sorted((INPUTS / "decks/same").iterdir()), ids=lambda path: path.name)
def test_every_spelling_of_the_deck(path, danbo_home):
    install_tin(danbo_home)
    deck = load_deck(path)
    assert (deck.game, deck.cards, deck.problems) == ("lbx", TIN_DECK, [])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("misspelt", ["misspelt.txt:8:", '"Papr Owl"', 'Did you mean "Paper Owl"?']),
        ("ambiguous-name", [":10:", "TIN-011, TIN-012"]),
        ("four-copies", [":11:", "4 copies of TIN-001", "L1"]),
        ("short", ["27 of 30"]),
        ("sideboard-prefix", [":11:", "Neither game has a sideboard"]),
    ],
)
def test_bad_decks_name_their_cause(name, words, danbo_home):
    install_tin(danbo_home)
    first = in_words(load_deck(INPUTS / f"decks/bad/{name}.txt").problems)[0]
    assert [word for word in words if word not in first] == []


SHAPES = [
    "3 {}", "3x {}", "3X{}", "3 x {}", "3×{}", "３　{}", "3枚 {}", "3枚：{}", "x3 {}", "×３　{}", "(3) {}", "[3] {}",
    "3: {}", "3 - {}", "3 copies of {}", "3 * {}", "03 {}", "{} x3", "{} X 3", "{}x3", "{}×３", "{} ✕3", "{} *3",
    "{} 3x", "{} 3", "{} 3枚", "{}　×3枚", "{}: 3", "{} - 3", "{} = 3", "{} (3)", "{}（３枚）", "{} (x3)", "{} [3]",
    "{} 3 copies", "{}…3枚", "{}・・・3", "- 3 {}", "* {} x3", "• 3x {}", "・{}×3", "●{} 3枚", "- [x] 3 {}",
    "7. {} x3", "7) 3 {}", "> 3 {}", "《{}》×3", "「{}」3枚", "【{}】 3", '3 "{}"', "3 **{}**", "3 [[{}]]",
    "3 {} # the ace", "3 {} // good", "{} x3 ※エース", "3\t{}", "{}\t3", "\t3\t{}\t", "3,{}", "{},3", "{}, 3", "{};3",
    '"{}","3"', "| 3 | {} |", "{},3.0", "3 {},,", '"3 {}"', "{},x3", "{}，３", "{},blue,3,my favourite", "3\u00a0{}",
    "\u200b3 {}", "3 {}.", "{}、3枚", "3 {},", "[*]3x [b]{}[/b]", "<li>3 {}</li>", "🔹 3 {}",
    "* 3x [{}](https://example.com/1)", "②{}　３枚", "{} 三枚",
    "3 {} (Tin Toys, 2nd print)", "3x {} (2X2) 146a *F* [Attackers{{top}}] ^Have,#37d67a^", "3 {}|ZZ9|[12]", "3 {} ★",
    "{} x3 [Attackers]", "{} (Tin Toys) x3", "{} (3) [ace]", "3 [ZZ9:12] {} <foil>", "【SR】{}×3（エース）",
    "{} (Tin Toys),3", "<tr><td>3</td><td>{}</td></tr>", "3&nbsp;{}<br>", "{},3.00E+00",
]  # fmt: skip
CALLED = {
    "TIN-001": ["Tin Lancer", "TIN-001", "ＴＩＮ－００１", "tin‐001", "ブリキ槍兵", "ﾌﾞﾘｷ槍兵", "TIN-001 Tin Lancer"],
    "TIN-003": ["TIN LANCER II", "ブリキ槍兵Ⅱ", "Tin Lancer II (TIN-003)"],
    "TIN-004": ["Prototype 2", "試作機 2", "試作機２", "TIN-004 Prototype 2", "[TIN-004] 試作機 2"],
    "TIN-006": ["Deck Sweeper", "Deck Sweeper / デッキスイーパー"],
    "TIN-007": ["E\u0301LAN", "elan", "&#201;lan"],
    "TIN-011": ["TIN-011 Twin", "ツイン（TIN-011）"],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_count_in_any_shape_with_any_way_to_call_the_card(shape):
    text = "\n".join(shape.format(name) for names in CALLED.values() for name in names)
    assert read(text) == ({number: 3 * len(names) for number, names in CALLED.items()}, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Prototype 2", {"TIN-004": 1}),
        ("2 Prototype 2\nPrototype 2", {"TIN-004": 3}),
        ("Deck Sweeper\nSupport Drone", {"TIN-006": 1, "TIN-009": 1}),
        ("ブリキ槍兵3\n3ブリキ盾兵", {"TIN-001": 3, "TIN-002": 3}),
        ("3 Tin Lancer, 2 Tin Guard", {"TIN-001": 3, "TIN-002": 2}),
        ("ブリキ槍兵×3、ブリキ盾兵×2", {"TIN-001": 3, "TIN-002": 2}),
        ("3 TIN-001 Its Old Name", {"TIN-001": 3}),
        ("TIN-001 Its Old Name x2", {"TIN-001": 2}),
        ("Tin Guard x2 (the wall)", {"TIN-002": 2}),
        ("3 Tin Guard (II)\n3 Paper Owl (TIN) 2\n3 Tin Lancer (red)", {"TIN-002": 3, "TIN-008": 3, "TIN-001": 3}),
        ("2 Twin (TIN) 12 *F* [Attackers]", {"TIN-012": 2}),
        ("2 Tin Guard # beside Tin Lancer", {"TIN-002": 2}),
        ("Tin Guard (Tin Toys)\nTin Guard (Tin Toys)", {"TIN-002": 2}),
        ("Tin Lancer [Aggro]\n2 Tin Guard", {"TIN-002": 2}),
        ("<ul><li>3 Tin Lancer</li><li>2 Tin Guard</li></ul>", {"TIN-001": 3, "TIN-002": 2}),
        ("0 TIN-001\n99 TIN-002", {"TIN-002": 99}),
        ("# 3 TIN-001\n// 3 TIN-002\n; 3 TIN-003", {}),
        ("No.,Name,AP,Qty\n1,Tin Lancer,2000,3\n2,Tin Guard,2000,2\n,Total,,5", {"TIN-001": 3, "TIN-002": 2}),
        ("#,Card,Count\n1,Tin Lancer,3", {"TIN-001": 3}),
        ("sep=;\nカード番号;カード名;枚数\nTIN-011;ツイン;2\n;合計;2", {"TIN-011": 2}),
        ("Name,Count,Pairs with\nTin Lancer,3,Tin Guard", {"TIN-001": 3}),
        ("| Count | Card |\n|---|---|\n| 3 | Tin Lancer |", {"TIN-001": 3}),
        ("Qty Name\n3 Tin Lancer", {"TIN-001": 3}),
        ("Name,Count\nTin Lancer,3\n2 Tin Guard", {"TIN-001": 3, "TIN-002": 2}),
        ("Anzahl;Karte\n3;Tin Lancer", {"TIN-001": 3}),
        ('Name,Count,Note\nTin Lancer,3,"one,\n""two"""\nTin Guard,2,', {"TIN-001": 3, "TIN-002": 2}),
        ("3 Tin Lancer (TIN) 1\n2 Twin TIN 012\n1 [TIN:11] Twin", {"TIN-001": 3, "TIN-012": 2, "TIN-011": 1}),
        ("3 [TIN] Tin Lancer\n2 Prototype 2|TIN\n1x Élan [LBX]", {"TIN-001": 3, "TIN-004": 2, "TIN-007": 1}),
        ("2 Twin (red)\nツイン（青）×3", {"TIN-012": 2, "TIN-011": 3}),
        ("3 #TIN-001\nNo.TIN-002 x2", {"TIN-001": 3, "TIN-002": 2}),
        ("TIN-004 SR 試作機 2 ×3", {"TIN-004": 3}),
        ("③ブリキ槍兵", {"TIN-001": 1}),
        ("ブリキ槍兵\n3枚\nブリキ盾兵\n2枚", {"TIN-001": 3, "TIN-002": 2}),
        ("LBX\n3\nTin Lancer\n2\nTin Guard", {"TIN-001": 3, "TIN-002": 2}),
        ("Tin Lancer\nTin Guard\n2 cards", {"TIN-001": 1, "TIN-002": 1}),
        ("Card,Owned,In deck\nTin Lancer,1,3", {"TIN-001": 3}),
        (";;\n\n  \n＃ メモ\n;Tin Lancer;3", {"TIN-001": 3}),
    ],
)
def test_lines_that_could_be_misread(text, cards):
    assert read(text) == (cards, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Unit 3", {"U3": 1}),
        ("Unit\t3", {"U": 3}),
        ("Unit 2", {"U": 2}),
        ("Phoenix 3\n3 Xeno\n2x Xeno", {"P": 3, "X": 5}),
        ("3 Musketeers\n2 3 Musketeers", {"M": 3}),
        ('Ready, Set, Go x2\n"Ready, Set, Go",1', {"R": 3}),
        ("001\n2 001\n001,Agent,3\n001 x2", {"001": 8}),
        ("001 3", {"001": 3}),
        ("3 7\nSeven,7,2\nTin Lancer,7", {"7": 5, "TIN-001": 7}),
        ("Support\n2 Support", {"S": 3}),
        ("2 #1 Fan", {"F": 2}),
    ],
)
def test_names_and_numbers_that_look_like_something_else(text, cards):
    awkward = with_cards(
        U="Unit", U3="Unit 3", P="Phoenix", X="Xeno", M="3 Musketeers", R="Ready, Set, Go", _001="Agent", _7="Seven",
        S="Support", F="#1 Fan",
    )  # fmt: skip
    assert read(text, awkward) == (cards, [])


@pytest.mark.parametrize(
    "heading",
    [
        "Deck", "Main Deck (30)", "LBX: 8", "LBX cards - 24", "Supports:", "[Support]", "== Support ==", "30 cards",
        "-----", "Total Cards: 30", "Total,,30", "◆ＬＢＸ 24枚", "【サポートカード】（６枚）", "合計30枚", "計：30枚",
        "```", "## Notes", "Finishers:", "--- Finishers ---", "【切り札】", "■切り札 12枚", "Finishers (12)",
        "**Finishers**", "レベル0", "Lv.2 (6枚)", "2012/05/03", "https://example.com/3", "[/list]", "Sideboard\nMain",
        "【ブリキ槍兵の仲間】",
    ],
)  # fmt: skip
def test_headings_and_totals_are_not_cards(heading):
    assert read(f"3 Tin Lancer\n{heading}\n3 Tin Guard") == ({"TIN-001": 3, "TIN-002": 3}, [])


@pytest.mark.parametrize(
    "title",
    ["My tin deck", "Tin Lancer deck", "Spring Cup 2024", "2024 Spring Cup", "My deck 2", "ブリキデッキ（30枚）"],
)
def test_a_title_names_the_deck(title):
    deck = read_deck(f"{title}\nby Van\n\n3 Tin Lancer", "lbx", cards=TIN)
    assert (deck.name.en, [problem.key for problem in deck.problems]) == (title, ["deck_size"])


@pytest.mark.parametrize(
    ("line", "key", "meant"),
    [
        ("Papr Owl", "unknown_card", "Paper Owl"),
        ("Deck Sweepr", "unknown_card", "Deck Sweeper"),
        ("3 Deck Sweepr", "unknown_card", "Deck Sweeper"),
        ("Suport Drone (3)", "unknown_card", "Support Drone"),
        ("Prototyp 2", "unknown_card", "Prototype 2"),
        ("【ペーパアウル】", "unknown_card", "ペーパーアウル"),
        ("・ペーパアウル×３", "unknown_card", "ペーパーアウル"),
        ("Papr Owl,3", "unknown_card", "Paper Owl"),
        ("3 Zzyzx", "unknown_card", None),
        ("Zzyzx 3", "unknown_card", None),
        ("Zzyzx x12", "unknown_card", None),
        ("3 Papr Owl (Tin Toys) 8 *F*", "unknown_card", "Paper Owl"),
        ("3 Tin Guard II", "unknown_card", "Tin Guard"),
        ("3 Tin Lancer (or Tin Guard)", "conflicting_cards", None),
        ("3 Tin Lancer [TIN-002]", "conflicting_cards", None),
        ("3 Twin (Tin Toys) [Red team]", "ambiguous_card", None),
        ("SB: 2 Tin Guard", "sideboard", None),
        ("SB: 2 TIN-011", "sideboard", None),
        ("2x Tin Guard (tin) 2 [Maybeboard{noDeck}]", "sideboard", None),
        ("◆ブリキ槍兵 3枚 入れたい", "unknown_line", None),
        ("[new] 3x Zzyzx", "unknown_line", None),
        ("3 Twin (TIN)", "ambiguous_card", None),
        ("Twin", "ambiguous_card", None),
        ("ツイン,3", "ambiguous_card", None),
        ("3 TIN-001 Tin Guard", "conflicting_cards", None),
        ("TIN-001,Tin Guard,3", "conflicting_cards", None),
        ("3 TIN-001 3 TIN-002", "conflicting_cards", None),
        ("100 Tin Lancer", "too_many_copies", None),
        ("Tin Lancer x99999999999999999999", "too_many_copies", None),
        ("Tin Lancer,2000,3", "unclear_count", None),
        ("Tin Lancer,2.5", "unclear_count", None),
        ("#REF!,Tin Lancer,2,3", "unclear_count", None),
        ("-3 Tin Lancer", "unclear_count", None),
        ("1.5 Tin Lancer", "unclear_count", None),
        ("2 Tin Lancer x3", "unclear_count", None),
        ("-3 TIN-001", "unclear_count", None),
        ("three TIN-001", "unclear_count", None),
        ("3 Tin\x1b[2J Lancer", "control_character", None),
        ("x" * 501, "line_too_long", None),
        (" " * 100_000 + "x", "line_too_long", None),
        ("# game: lbz", "unknown_word", "lbx"),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.parametrize("above", ["", "Tin Lancer II\n"])
def test_no_line_is_dropped_or_guessed_at(line, key, meant, above):
    cards, problems = read(above + line)
    assert [(each.key, each.line, each.nearest) for each in problems] == [(key, above.count("\n") + 1, meant)]
    assert set(cards) <= {"TIN-003"}
    assert "\x1b" not in in_words(problems)[0]


@pytest.mark.parametrize("title", ["Tin Toys 2", "Top 4 at the spring cup with Paper Owl"])
def test_a_number_is_a_titles_when_the_deck_is_whole_without_it(title):
    deck = read_deck(f"{title}\n" + "\n".join(f"3 {card}" for card in TIN_DECK), "lbx", cards=TIN)
    assert (deck.name.en, deck.cards, deck.problems) == (title, TIN_DECK, [])


@pytest.mark.parametrize("row", ["3\t35 m, 93 kg", "#DIV/0!\tTin Lancer", "#N/A\tTin Lancer", "3\t"])
def test_a_tables_first_row_is_never_a_title(row):
    assert [problem.line for problem in read(f"Count\tName\n{row}")[1]] == [2]


def test_every_problem_is_reported_at_once():
    _, problems = read(
        "3 Papr Owl\n3 Tin Lancer\nremember to buy sleeves\n3 Twin\nName,Count\nTin Guard,\n3 Élan, 2 Zzyzx"
    )
    assert [(each.line, each.key) for each in problems] == [
        (1, "unknown_card"), (3, "unknown_line"), (4, "ambiguous_card"), (6, "unclear_count"), (7, "unknown_card"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("\n".join(f"line {number}" for number in range(2001)), "too_many_lines"),
        ("#" * (5 * 2**20 + 1), "too_large"),
        ("# format: 2", "newer_format"),
        ("# game: musume", "wrong_game"),
    ],
    ids=lambda value: value[:15],
)
def test_what_is_refused_whole(text, key):
    with pytest.raises(BadFile) as bad:
        read(text)
    assert [problem.key for problem in bad.value.problems] == [key]


@pytest.mark.parametrize("heading", ["Sideboard", "// Maybeboard", "!side", "■サイドデッキ（2枚）"])
def test_a_sideboard_is_reported_and_not_counted(heading):
    cards, problems = read(f"3 Tin Lancer\n{heading}\n2 Tin Guard\n# Main\n1 Élan")
    assert cards == {"TIN-001": 3, "TIN-007": 1}
    assert [(each.line, each.key) for each in problems] == [(3, "sideboard")]


def test_a_card_may_be_called_as_a_sideboard_is():
    assert read("Side 7\n2 Tin Guard", with_cards(S="Side 7")) == ({"S": 1, "TIN-002": 2}, [])


@pytest.mark.parametrize("top", ["Deck: Tins", "About\nName Tins", "[metadata]\nName=Tins\n[Main]", "[b]Tins[/b]"])
def test_a_title_is_taken_without_its_label(top):
    assert read_deck(f"{top}\n3 Tin Lancer", "lbx", cards=TIN).name.en == "Tins"


def test_a_list_of_the_other_games_cards_says_so_first(danbo_home):
    install_tin(danbo_home)
    assert read_deck("3 Tin Lancer\n3 Tin Guard", "musume").problems[0].key == "wrong_game"


def test_a_line_without_any_cards_name_is_not_searched_part_by_part(monkeypatch):
    monkeypatch.delattr(CardIndex, "find")
    assert [each.key for each in read("4 Lightning Rod (ZZ9) 146")[1]] == ["unknown_card"]
