"""`danbo cards import`, and showing one set or card."""

import json
import re
import shutil
from typing import get_args

import pytest

from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.formats.cards.table_headings import HEADINGS, key_of
from danbo_tui.formats.cards.table_import import GAME_OF_KIND, import_table
from danbo_tui.formats.cards.table_rows import MOST_CARDS, column_letters
from danbo_tui.formats.problems import BadFile
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.musume.cards import MusumeCard
from tests.support.tin import INPUTS, TIN_DECK, in_words, install_tin, run, write

SHEETS = INPUTS / "sheets"
LBX, MUSUME = ((SHEETS / f"{game}.csv").read_text(encoding="utf-8") for game in GAME_NAMES)
SUPPORT = "kind,name,color,action attributes,action ap,effects\nsupport,Peek,blue,slash,0,"


@pytest.fixture
def imported(tmp_path):
    """The cards of a table. Its set is then removed, so that its numbers are free again."""

    def cards(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text.encode(encoding))
        path = import_table(tmp_path / "table.csv").path
        found = [card.as_data() for card in read_card_set(path).cards.values()]
        path.unlink()
        return found

    return cards


def without_words(data):
    if isinstance(data, dict):
        return {key: without_words(value) for key, value in data.items() if key not in ("name", "text")}
    return list(map(without_words, data)) if isinstance(data, list) else data


def test_a_table_becomes_a_playable_set(capsys, danbo_home):
    status, out, _ = run(capsys, "cards", "import", SHEETS / "lbx.csv")
    assert (status, out.strip()) == (0, str(danbo_home / "cards" / "lbx.yaml"))
    _, archer, peek = json.loads(run(capsys, "cards", "lbx", "own", "--json").out)
    assert archer["ap"] == {"0": 1000, "3": 5000}
    assert archer["function"] == {"name": "Long Shot", "cost": ["pierce", "any"], "ap": 6000, "damage": 2}
    assert (peek["level"], peek["text"][:11]) == (1, "Look at the")


@pytest.mark.parametrize(("game", "english"), [("lbx", LBX), ("musume", MUSUME)])
def test_a_japanese_table_gives_the_same_cards(imported, game, english):
    japanese = (SHEETS / f"{game}.ja.csv").read_text(encoding="utf-8")
    assert without_words(imported(japanese, "cp932")) == without_words(imported(english))


@pytest.mark.parametrize(
    "changed",
    [
        MUSUME.replace(",", "\t").replace("\n", "\r\n"),
        "sep=;\n" + MUSUME.replace(",", ";"),
        "My cards,,\n,,\n\n" + MUSUME.replace("\n", ",,\n,,,\n") + "# the end",
        "\n".join(",".join(reversed(line.split(","))) for line in MUSUME.splitlines()),
        MUSUME.replace("skill 1 name", "Skill_Name_1").replace("id,kind", "Card No.,TYPE").replace("unit,", "UNIT,"),
        MUSUME.replace(",100,", ",1.00E+02,").replace("Card Lancer", "Card\xa0Lancer"),
        MUSUME.replace(",100,", ",100.00,").replace("20,,,", "20,-,なし,"),
    ],
)
def test_however_a_spreadsheet_lays_it_out(imported, changed):
    assert imported(changed, "utf-16") == imported(MUSUME)


def test_languages_levels_and_notes_in_columns_of_their_own(imported):
    [card] = imported(
        "kind,name,日本語名,attribute,color,AP Lv0,Lv2,action attributes,action ap,team,ability,# price,text\n"
        'lbx,Knight,ナイト,斬属性,青,"2,000",4000,斬貫,+500,A / B,"{do: draw, amount: 1}",100,"One.\nTwo."'
    )
    assert (card["name"], card["ap"]) == ({"en": "Knight", "ja": "ナイト"}, {"0": 2000, "2": 4000})
    assert (card["id"][-4:], card["team"], card["text"]) == ("-001", ["A", "B"], "One.\nTwo.")
    assert card["ability"]["effects"][0]["do"] == "draw"


def test_a_units_ability(imported):
    [card] = imported(
        '種類,名前,属性,HP,退却,武器,能力\nユニット,A,斬,50,1,格闘,"{name: Peek, effects: {do: draw, amount: 1}}"'
    )
    assert card["abilities"][0]["effects"][0]["do"] == "draw"


def test_an_lbxs_assist(imported):
    assist = '"{from: level, ability: {effects: {do: draw, amount: 1}}}"'
    [card] = imported(LBX.replace("level,text", "level,assist").partition(",,,,,,")[0] + ",,,,,," + assist)
    assert card["assist"]["from"] == ["level"]


def test_every_key_of_a_card_has_a_column():
    keys = {key for model in (*get_args(LbxCard), *get_args(MusumeCard)) for key in model.model_fields}
    assert keys - {key[0] for key in HEADINGS} == set()


def test_a_tsv_cell_may_start_with_a_quotation_mark(imported):
    assert imported(MUSUME.replace(",", "\t").replace("Trade Places", '"Trade" Places'))[2]["name"] == '"Trade" Places'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (LBX.replace(",red,", ",rde,"), ':3: row 3, column E (color): Unknown word "rde"'),
        (LBX.replace(",6000,", ",,"), "row 3, column K (function ap): This cell is empty"),
        (LBX.replace("pierce/any", "any/" * 9), "row 3, column J (function cost): A function can cost 8"),
        (LBX.replace("0:2000, 2:4000", "33:20:00"), 'row 2, column F (ap): "33:20:00" is not AP by level'),
        (LBX.replace("0:2000, 2:4000", "2 000"), 'row 2, column F (ap): "2 000" is not AP by level'),
        (LBX.replace("2:4000", "0:4000"), "row 2, column F (ap): A level is given twice"),
        (LBX.replace("Peek,,", "Peek,slash,"), 'row 4, column D (attribute): A card of the kind "support"'),
        (LBX.replace("OWN-003", "own-001"), "row 4, column A (id): The card in row 2 is already"),
        (LBX.replace("OWN-003", "fan1-001"), "row 4, column A (id): The number fan1-001 is taken"),
        (LBX.replace("support", "tactic"), "row 4, column B (kind): This is for musume, not for lbx"),
        (LBX.replace("deck and", "deck, and"), 'row 4, column O: "and put them back in any order." is in a column'),
        (LBX.replace("Peek", '"Peek'), "row 4, column C: A cell that starts with a quotation mark"),
        (LBX.replace("Peek", "P\x1bk"), "row 4, column C (name): The text holds a control character"),
        (LBX.replace("color", "colr"), "row 1, column E (colr): Unknown heading"),
        (LBX.replace("level", "色"), "row 1, column M (色): Column E already holds this"),
        (LBX.replace("kind", "# kind"), 'row 1, column O: Add a column headed "kind"'),
        (MUSUME.replace("Jab,1,20,Charge,3", ",,,Charge,x"), 'row 2, column M (skill 2 cost): "x" is not a whole'),
        (MUSUME.replace("weapon", "notes"), 'row 2, column P: Add a column headed "weapon"'),
        (MUSUME.replace("Jab", '"J\nab"').replace("slash", ""), ":4: row 3, column D (attribute): This cell is empty"),
        ("\n".join(MUSUME.splitlines()[at] for at in (1, 0, 2)), "row 1, column B (kind): This card is above"),
        (MUSUME.splitlines()[0], "row 2, column A (id): There are no cards"),
        (SUPPORT + "Draw 2 cards.", 'row 2, column F (effects): danbo can\'t read "Draw 2 cards." as an effect'),
        (SUPPORT + "{do: drow}", 'row 2, column F (effects): do: Unknown word "drow"'),
        (SUPPORT, "row 2, column F (effects): The card needs its words"),
        (SUPPORT + "\nx" * MOST_CARDS, "The table is too large"),
        ("3 FAN1-001", "No row of headings"),
        ("PK\x03\x04", "Save the sheet as CSV"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_one_problem_in_its_cell_and_nothing_is_written(imported, danbo_home, text, told):
    with pytest.raises(BadFile) as bad:
        imported(text)
    [problem] = in_words(bad.value.problems)
    assert told in problem
    assert not (danbo_home / "cards").exists()


def test_nothing_is_overwritten(capsys, danbo_home):
    mine = write(danbo_home / "cards" / "lbx.yaml", "unfinished")
    assert run(capsys, "cards", "import", SHEETS / "lbx.csv").out.strip().endswith("lbx-2.yaml")
    status, _, err = run(capsys, "cards", "import", SHEETS / "lbx.csv", "--lang", "ja")
    assert (status, "2行目、A列（id）" in err) == (1, True)
    assert (mine.read_text(encoding="utf-8"), len(list(mine.parent.iterdir()))) == ("unfinished", 2)


def test_the_game_that_is_given_stands(capsys):
    assert "for lbx, not for musume" in run(capsys, "cards", "import", SHEETS / "lbx.csv", "--game", "musume").err


@pytest.mark.parametrize("language", LANGUAGES)
def test_check_and_the_cards_folder_say_to_import(capsys, danbo_home, language):
    write(danbo_home / "cards" / "notes.txt", "Ideas, for, cards")
    write(danbo_home / "cards" / "book.xlsx", "PK")
    table = shutil.copy(SHEETS / "musume.ja.csv", danbo_home / "cards")
    status, _, err = run(capsys, "check", table, "--lang", language)
    assert (status, f'danbo cards import "{table}"' in err, err.count("\n")) == (1, True, 1)
    status, _, err = run(capsys, "deck", "list", "--lang", language)
    assert (status, f'import "{table}"' in err, "book.xlsx" in err, "notes.txt" in err) == (0, True, True, False)


def test_a_deck_with_its_cards_facts_is_still_a_deck(capsys, danbo_home, tmp_path):
    install_tin(danbo_home)
    rows = "".join(f"{card},lbx,tank\n" * copies for card, copies in TIN_DECK.items())
    assert "OK: the deck" in run(capsys, "check", write(tmp_path / "deck.csv", f"id,kind,art\n{rows}")).out


def test_every_heading_and_kind_is_known(capsys):
    assert all(key_of(heading) == key for key, headings in HEADINGS.items() for heading in headings.split("|"))
    for game in GAME_NAMES:
        assert {GAME_OF_KIND[card["kind"]] for card in json.loads(run(capsys, "cards", game, "--json").out)} == {game}
    assert [column_letters(column) for column in (0, 25, 26, 52)] == ["A", "Z", "AA", "BA"]


def test_one_set_or_card_is_shown(capsys, danbo_home):
    install_tin(danbo_home)
    everything, one_set = run(capsys, "cards", "lbx").out, run(capsys, "cards", "lbx", "tin", "toys").out
    assert one_set.startswith("== TIN ") and everything.endswith(one_set)
    for words in ("tin-001", "ブリキ槍兵", "TIN LANCER"):
        card = run(capsys, "cards", "lbx", words).out
        assert card.startswith("TIN-001 Tin Lancer") and card in one_set and "TIN-002" not in card
    status, out, err = run(capsys, "cards", "lbx", "Tin Lanser", "--json")
    assert (status, out, 'Did you mean "Tin Lancer"' in err) == (2, "", True)
    assert "This is for lbx" in run(capsys, "cards", "musume", "TIN").err


def test_the_manuals_table_and_headings(imported):
    section = (INPUTS.parents[1] / "docs/making-cards.md").read_text(encoding="utf-8").partition("## From a spread")[2]
    example, headings = re.findall(r"(?:^\|.*\n)+", section, re.MULTILINE)[:2]
    assert len(imported(re.sub(r"\|-.*\n", "", example).replace("|", "\t"))) == 2
    cells = [cell for line in headings.splitlines() for cell in line.split("|")[1:3]]
    keys = {key_of(heading) for cell in cells for heading in re.findall("`(.*?)`", cell)}
    assert None not in keys and keys >= HEADINGS.keys()
