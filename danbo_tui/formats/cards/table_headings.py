"""What the headings of a table of cards mean, in either language."""

import re
from functools import lru_cache

from danbo_tui.core.words import LANGUAGES, fold

Key = tuple[str | int, ...]
"""Where a column's values go in a card, such as `("skills", 0, "cost")`."""

NOTES: Key = ("notes",)
COPIES: Key = ("copies",)
"""Like `NOTES`, a column that is for the table's owner, and is no part of a card."""

LONGEST_HEADING = 60

# Each key's headings. The first is the usual one in English, and the first in Japanese is the usual one there.
HEADINGS: dict[Key, str] = {
    ("id",): "id|number|no|code|番号|ナンバー|型番",
    ("kind",): "kind|種類|種別",
    ("name",): "name|名前|名|名称|なまえ",
    ("rarity",): "rarity|レアリティ|レア度",
    ("text",): "text|rules text|テキスト|効果テキスト",
    ("flavor",): "flavor|flavour|flavor text|flavour text|フレーバー|フレーバーテキスト",
    ("art",): "art|picture|絵|イラスト",
    ("attribute",): "attribute|属性",
    ("effects",): "effects|効果",
    ("pay",): "pay|はらうもの",
    ("triggers",): "triggers|自動効果|トリガー",
    ("type",): "type|タイプ",
    ("team",): "team|チーム",
    ("color",): "color|colour|色",
    ("ap",): "ap",
    ("level",): "level|lv|レベル",
    ("only",): "only|専用",
    ("action", "attributes"): "action attributes|アクション属性",
    ("action", "ap"): "action ap|アクションAP",
    ("function", "name"): "function name|function|必殺ファンクション名|必殺ファンクション名前|必殺ファンクション",
    ("function", "cost"): "function cost|必殺ファンクションコスト",
    ("function", "name_cost"): "function name cost|name cost|ネームコスト|必殺ファンクションネームコスト",
    ("function", "ap"): "function ap|必殺ファンクションAP",
    ("function", "damage"): "function damage|必殺ファンクションダメージ",
    ("function", "effects"): "function effects|必殺ファンクション効果",
    ("ability", "effects"): "ability|ability effects|能力|能力効果",
    ("ability", "level"): "ability level|能力レベル",
    ("ability", "pay"): "ability pay|能力はらうもの",
    ("assist",): "assist|ゲージでの効果",
    ("hp",): "hp",
    ("retreat",): "retreat|retreat cost|退却|退却コスト",
    ("weapon",): "weapon|武器|武器種",
    ("advantage",): "advantage|有利|有利属性",
    ("equips_at_once",): "equips at once|すぐセットできる",
    ("decoy",): "decoy|おとり",
    ("leaves_no_wreck",): "leaves no wreck|大破したら捨てる",
    ("damage",): "damage|ダメージ",
    ("fits",): "fits|対象|対象ユニット",
    ("abilities",): "abilities",
    ("standing",): "standing|常時|常時効果",
    ("skills", 0, "name"): "skill 1 name|skill 1|スキル1名前|スキル1名|スキル1",
    ("skills", 0, "cost"): "skill 1 cost|スキル1コスト",
    ("skills", 0, "damage"): "skill 1 damage|スキル1ダメージ",
    ("skills", 0, "ex"): "skill 1 ex|スキル1EX",
    ("skills", 0, "effects"): "skill 1 effects|スキル1効果",
    ("skills", 0, "after"): "skill 1 after|スキル1そのあと",
    ("skills", 0, "pay"): "skill 1 pay|スキル1はらうもの",
    NOTES: "notes|comments|remarks|memo|メモ|備考",
    COPIES: "count|qty|quantity|copies|枚数",
}
_BILINGUAL = ("name", "type", "text", "flavor")
_LANGUAGE = re.compile(r"(?P<en>english|英語|(?<![a-z])en(?![a-z]))|japanese|日本語|(?<![a-z])j[ap](?![a-z])")
_FILLER = re.compile(r"[\W_の]|^card|^カード|(?<=必殺)ファンクション|^attack(?=.?function)")
_AP_AT_LEVEL = re.compile(r"ap(?:lv|level|レベル)?([0-9]{1,2})|(?:lv|level|レベル)([0-9]{1,2})(?:ap)?")
_SKILL = re.compile(r"(skill|スキル)([^0-9]*)([1-9][0-9]?)?([^0-9]*)")


def _bare(heading: str) -> str:
    """Without what people vary: spaces, signs, a plural, a leading `card`."""
    return _FILLER.sub("", fold(heading)).removesuffix("s")


_KEYS = {_bare(heading): key for key, headings in HEADINGS.items() for heading in headings.split("|")}


@lru_cache(maxsize=1024)
def key_of(heading: str) -> Key | None:
    """What a heading means. A column of one language ends in it: `name (ja)` is `("name", "ja")`."""
    if heading.startswith(("#", "＃")):
        return NOTES
    if len(heading) > LONGEST_HEADING:
        return None
    if language := _LANGUAGE.search(heading := fold(heading)):
        key = key_of(heading.replace(language[0], "", 1).strip())
        return (*key, "en" if language["en"] else "ja") if key and key[-1] in _BILINGUAL else None
    bare = _bare(heading)
    if level := _AP_AT_LEVEL.fullmatch(bare):
        return "ap", str(int(level[1] or level[2]))
    if skill := _SKILL.fullmatch(bare):
        first = _KEYS.get(_bare(f"{skill[1]}1{skill[2]}{skill[4]}"))
        return first and ("skills", int(skill[3] or 1) - 1, first[-1])
    return _KEYS.get(bare)


def keys_of(headings: list[str]) -> list[Key | None]:
    """What each heading means beside the others."""
    keys = [key_of(heading) for heading in headings]
    if ("kind",) not in keys:
        keys = [("kind",) if key == ("type",) else key for key in keys]
    if ("hp",) in keys:  # A unit may have several, and Japanese has no plural to say so.
        keys = [("abilities",) if key == ("ability", "effects") else key for key in keys]
    # Beside `name (ja)`, a plain `name` is the English one.
    for language, other in zip(LANGUAGES, reversed(LANGUAGES), strict=True):
        keys = [(*key, other) if key and (*key, language) in keys else key for key in keys]
    return keys


def usual_headings(key: Key) -> tuple[str, str]:
    """In English and in Japanese, the heading of the first column that `key` leads to or through."""
    number = next((part + 1 for part in key if isinstance(part, int)), 1)
    key = tuple(0 if isinstance(part, int) else part for part in key)
    found = (headings for each, headings in HEADINGS.items() if overlap(each, key))
    headings = next(found, str(key[0])).replace("1", str(number)).split("|")
    return headings[0], next((each for each in headings if not each.isascii()), headings[0].upper())


def overlap(one: Key, other: Key) -> bool:
    """Whether one key is the other, or a part of it."""
    return one[: len(other)] == other[: len(one)]
