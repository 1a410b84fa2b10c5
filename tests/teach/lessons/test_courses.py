"""The shipped lessons: what they teach, and that every way through them holds up."""

import re
from itertools import islice

import pytest

from danbo_tui.core.words import GAME_NAMES, fold
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.teach.lessons.coach import LEARNER, Phase
from danbo_tui.teach.lessons.course import BASICS, completes_the_basics, shipped_lessons
from danbo_tui.teach.lessons.lint import lint_lesson, remarks
from danbo_tui.teach.lessons.wording import coach_says, ruling_note, spoken
from danbo_tui.teach.rulebook.book import RULES
from danbo_tui.text.translator import Translator
from tests.support.lessons import LESSONS, tasks, tries
from tests.support.puzzles import PUZZLES

# The heart of each rule, as it must be said under that rule's number: in English, then in Japanese.
TAUGHT = {
    "L1": "exactly 30|at most 3|ちょうど30枚|3枚まで",
    "L2": "draw 5|no redraw|5枚引く|引き直し",
    "L3": "battle area|face up|バトルエリア|表向き",
    "L4": "Both players draw 1|skipped the draw|2人とも1枚ずつ引く",
    "L5": "costs nothing|show an LBX first|コストなし|先にLBXを見せる",
    "L6": "number of cards there|highest level|その枚数|いちばん高いレベル",
    "L7": "AP and damage replace|every attribute|技のものに変わる|全部の属性",
    "L8": "each symbol|name cost|type name|team card|マーク1つにつき|ネームコスト|タイプ名|チームカード",
    "L9": "top card|higher AP decides first|card of life|1枚をめくれる|APが高い人から|ライフを1枚",
    "L10": "one support card|ability|need a level|サポートカードを1枚|能力",
    "L11": "higher AP wins|1 damage|2 more|wins a tie|APが高いほうが勝つ|1ダメージ|2増え|同じなら先攻",
    "L12": "level gauge|chance gauge|first player next turn|レベルゲージ|チャンスゲージ|次のターンの先攻",
    "L13": "no cards in it|extra turn|1枚もないと|追加ターン",
    "L14": "blue or red|text names it|青と赤",
    "M1": "exactly 50|at most 4|ちょうど50枚|4枚まで",
    "M2": "draw 5|face down|1 extra card|5枚引こう|裏向き|1枚多く",
    "M3": "main field|reserve|discard piles|主戦場|控え戦場|捨て場",
    "M4": "any order|skill ends your turn|starts with a draw|どの順番|ターンは終わり",
    "M5": "is free|turn in which it arrives|コストなし|出したターンから",
    "M6": "Once a turn|draw 1|replaces itself|1ターンに1回|手札は減らない",
    "M7": "one strategy a turn|any number of tactics|戦略は1ターンに1枚|何枚でも",
    "M8": "same name|one a turn|deployed|同じ名前|1ターンに1枚|出したユニット",
    "M9": "once a turn|retreat cost|1ターンに1回|退却コスト",
    "M10": "doesn't spend it|first turn|使っても減らない|最初のターン",
    "M11": "stays on|double|melee or ranged|残る|2倍|格闘と射撃",
    "M12": "sideways|upside down|can't use an EX|横向き|さかさま|EXスキルも退却も",
    "M13": "no HP left|takes her place|uniforms are discarded|HPがなくなった|交代|制服は捨てる",
    "M14": "Pierce is rock|Three ties|bottom|貫がグー|あいこが3回",
    "M15": "every unit|deck is empty|全部大破|引けないと負け",
}
# Things that only we have decided.
RULINGS = re.compile(
    "ends your turn|any order|coin toss|five units|keeps? (her|their) place|starts with a draw|colour matters"
    "|light twice makes|already light|any draw|every draw|isn't optional|any number in a turn|lowest level"
    "|anyone may read|bonuses (first|are added)|finishes all their support",
    re.IGNORECASE,
)


def said(loaded):
    return [remark for _, remark, _ in remarks(loaded.scenario.lesson)]


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_is_taught_to_a_learner_who_makes_no_mistake(rule):
    steps = [step for each in shipped_lessons(RULES[rule].game) for step in each.loaded.scenario.lesson.steps]
    heard = [remark for step in steps for remark in (step, *step.cues, *step.then) if rule in remark.rule]
    words = " ".join(f"{remark.say.en} {remark.say.ja}" for remark in heard)
    assert [point for point in TAUGHT[rule].split("|") if point not in words] == []


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_course_is_long_enough_and_always_asks_for_moves(game):
    lessons = shipped_lessons(game)
    assert len(lessons) > BASICS
    assert all(any(step.goal for step in each.loaded.scenario.lesson.steps) for each in lessons)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_sound_and_its_rulings_are_marked(name):
    loaded = LESSONS[name]
    assert lint_lesson(loaded) == []
    assert all(ruling_note(remark, Translator("en")) for remark in said(loaded) if remark.ruling)
    for words, marked in ((loaded.scenario.lesson.about, ()), *((each.say, each.ruling) for each in said(loaded))):
        assert words.en != words.ja
        assert "our ruling" not in words.en.lower() and "独自ルール" not in words.ja, words.en
        assert marked or not RULINGS.search(words.en), words.en
        assert not re.search("[\u3040-\u9fff]", words.en)


@pytest.mark.parametrize("name", LESSONS)
def test_every_try_ends_in_words_and_none_is_a_dead_end(name):
    for coach in tasks(LESSONS[name]):
        explained, successes = set(), 0
        for moves, after in islice(tries(coach), 40):
            if after.phase is Phase.WRONG:
                # The first course has words of its own for every wrong try.
                assert after.remark or after.wasted or not name.startswith("lbx/"), moves
                assert coach_says(after, Translator("en"))
                explained.add(after.remark and after.remark.say.en)
                after.try_again()
                assert after.outcome == coach.outcome
            elif (successes := successes + 1) < 12:
                assert not wasteful_moves(after, len(coach.session.record.moves))
                assert finishes(after)
        assert {mistake.say.en for mistake in coach.step.mistakes} <= explained


def wasteful_moves(coach, since):
    """The learner's moves that the table's own cursor would shun."""
    record, found = coach.session.record, []
    for number, (seat, move) in list(enumerate(record.moves))[since:]:
        view = coach.session.log.history[number].game.view(seat)
        if seat == LEARNER and not HOTSEAT_RULES[record.game].gain(view, seat, move, record.matchup):
            found.append(move)
    return found


@pytest.mark.parametrize("name", LESSONS | PUZZLES)
def test_no_card_of_a_lesson_or_a_puzzle_has_a_shipped_cards_name(name):
    def names(cards):
        return {fold(each) for card in cards.values() for each in (card.name.en, card.name.ja)}

    loaded = (LESSONS | PUZZLES)[name]
    own = {card_id: card for card_id, card in loaded.cards.items() if card_id not in load_pool(loaded.scenario.game)}
    assert own and not names(own) & names(load_pool(loaded.scenario.game))


# What a card can have, as it stands in the card's JSON, and the words of a lesson that teaches it.
FEATURES = {
    "lbx": {
        '"ap":{"': "highest level",
        '"action":': "top card",
        '"function":{': "each symbol",
        '"name_cost":["': "name cost",
        '"type":{': "type name",
        '"team":[{': "team card",
        '"ability":{': "ability",
        '"kind":"support"': "one support card",
        '"only":[{': "a certain LBX",
        '"color":"': "blue or red",
        '"first":true': "first player wins a tie",
        '"do":"damage_bonus"': "damage is how many",
    },
    "musume": {
        '"kind":"unit"': "deploy",
        '"advantage":"': "double damage",
        '"retreat":': "retreat cost",
        '"cost":': "needs energy",
        '"weapon":"': "melee or ranged",
        '"kind":"strategy"': "one strategy a turn",
        '"kind":"tactic"': "number of tactics",
        '"kind":"uniform"': "A uniform gives",
        '"ex":true': "EX skill",
        '"do":"inflict"': "light twice makes medium",
        '"do":"repair"': "mends it",
        '"do":"judge"': "rock-paper-scissors",
        '"do":"guard"': "take 20 off",
    },
}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_basics_teach_all_that_the_starters_cards_use(game):
    steps = [step for each in shipped_lessons(game)[:BASICS] for step in each.loaded.scenario.lesson.steps]
    heard = " ".join(remark.say.en for step in steps for remark in (step, *step.cues, *step.then))
    cards = "".join(load_pool(game)[each].model_dump_json() for deck in starters(game) for each in deck.cards)
    assert [feature for feature in FEATURES[game] if feature not in cards] == []
    assert [words for words in FEATURES[game].values() if words not in heard] == []


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_learner_knows_enough_only_with_all_the_basics_in_whatever_order(game):
    first, *middle, last, further = (lesson.id for lesson in shipped_lessons(game)[: BASICS + 1])
    assert not completes_the_basics(game, last, set(middle))
    assert completes_the_basics(game, first, {*middle, last})
    finished = {first, *middle, last}
    assert [completes_the_basics(game, each, finished) for each in (first, last, further)] == [False, True, False]


def finishes(coach):
    """Whether a learner who follows the hints from here gets to the end."""
    while coach.phase is not Phase.FINISHED:
        if coach.is_speaking:
            coach.read_on()
        else:
            coach = coach if coach.made else coach.on_track()
            coach.session.play(0, coach.hint())
        coach.run_on()
    return coach.index == len(coach.plan.steps) - 1


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("lbx/actions", "斬（ざん）"),
        ("lbx/functions", "必殺（ひっさつ）ファンクション"),
        ("musume/states", "小破（しょうは）"),
        ("musume/retreat", "退却（たいきゃく）"),
    ],
)
def test_a_hard_term_has_its_kana_when_it_is_first_met(name, reading):
    steps = LESSONS[name].scenario.lesson.steps
    first, again = spoken(steps[0].say, Translator("ja")), spoken(steps[0].say, Translator("ja"), steps[:1])
    assert (first.count(reading), again.count(reading)) == (1, 0)


@pytest.mark.parametrize("name", LESSONS)
def test_every_task_starts_with_a_hint_to_give(name):
    assert all(coach.hint() for coach in tasks(LESSONS[name]))
