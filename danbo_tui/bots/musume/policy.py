"""Takes a Soukou Musume turn as a player would: deploy, equip, charge, then commands, a retreat and the skill."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, partial

from danbo_tui.bots.musume.abilities import rated_abilities, rated_answers
from danbo_tui.bots.musume.attack import Attack
from danbo_tui.bots.musume.charge import Moves, charge, leftover_uniforms, spare_cards
from danbo_tui.bots.musume.features import MusumeFeatures
from danbo_tui.bots.musume.field_worth import worth_of_picking
from danbo_tui.bots.musume.in_play import worth_in_play
from danbo_tui.bots.musume.outlook import CARD, ENERGY, LOW_DECK, Outlook, hp_left
from danbo_tui.bots.musume.profiles import Profiles
from danbo_tui.bots.musume.transfers import worth_of_drawing, worth_of_moving
from danbo_tui.bots.musume.worth import expected_damage, worth_on_unit
from danbo_tui.bots.policy import Features, Policy, Rated, near_best, searchers
from danbo_tui.core.costs import Branching, paid_for
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import DONE, PLACES, Move, move_of
from danbo_tui.core.options import index_of
from danbo_tui.core.piles import at_hand
from danbo_tui.core.view import View
from danbo_tui.musume.cards import Command, MusumeCard, uniform_card, unit_card
from danbo_tui.musume.conditions import retreat_cost
from danbo_tui.musume.legality import END, why_not_skill
from danbo_tui.musume.picks import pick_of
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import MAIN, MusumeGame
from danbo_tui.musume.transfers import MusumeTransfer

TOLERANCE = 60
"""A move this much worse than the best is not worth a thought."""
MOST_TACTICS = 12
"""More than this in a turn means that cards are fetching each other."""
NEXT_CHARGE = 2 * ENERGY
"""What it is worth to be sure of a card to charge next turn."""


class MusumePolicy(Policy[MusumeGame]):
    forgettable = ("use", "activate", "equip", "retreat", "charge")
    horizon = 4

    def __init__(self, matchup: Matchup[MusumeCard]) -> None:
        self.matchup = matchup
        self.profiles = Profiles(matchup, expected_damage)
        self._searchers = searchers(matchup)
        self._units_search = not all(isinstance(matchup.cards[card], Command) for card in self._searchers)

    def options(self, game: MusumeGame, legal: list[Move]) -> list[Move]:
        assert game.question is not None
        if len(legal) == 1:
            return legal
        rated = _ANSWERS[game.question.name](Outlook(game, game.question.seat, self.profiles), legal)
        return near_best(rated, TOLERANCE * self.profiles.scale)

    def reads_deck(self, view: View) -> bool:
        asked = view.question
        assert asked is not None
        if self._units_search or asked.name != "main":
            return bool(self._searchers)
        return not self._searchers.isdisjoint(view.sides[asked.seat].hand or ())

    def features(self, game: MusumeGame) -> Features:
        return self._features(game)

    @cached_property
    def _features(self) -> MusumeFeatures:
        return MusumeFeatures(self.matchup, self.profiles)


def _lead(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    profiles = [outlook.profiles.bare[move.args[0]] for move in legal]
    return [(each.quality / 2 + each.power[1], move) for each, move in zip(profiles, legal, strict=True)]


def _extra(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    """Takes the extra cards, but not so many that the deck would run out first."""
    spare = min(6, len(outlook.mine.deck) - 2 * LOW_DECK)
    return [(0, legal[max(0, min(spare, len(legal) - 1))])]


def _promote(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    units = [outlook.mine.units[PLACES.index(move.args[0])] for move in legal]
    return [(outlook.stance(unit, 1) + 0.1 * hp_left(unit), move) for unit, move in zip(units, legal, strict=True)]


def _choose(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    step = outlook.game.question
    assert step is not None
    effect, owner = step.effect, step.owner()
    if isinstance(effect, UnitEffect):
        return [(worth_on_unit(outlook, step.user, owner, effect, PLACES.index(move.args[0])), move) for move in legal]
    assert isinstance(effect, MusumeTransfer)
    if step.progress.stage == "order":
        return [(worth_of_drawing(outlook, owner, move.args[0]), move) for move in legal if move != DONE]
    reward = 0.0
    if (effect.then or effect.each) and DONE in legal and step.user == outlook.seat:
        reward = _reward(outlook, effect)
    return [
        (0 if move == DONE else worth_of_moving(outlook, owner, effect, move.args[0]) + reward, move) for move in legal
    ]


def _pick(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    step = outlook.game.question
    assert step is not None
    pick, sign = pick_of(step), 1 if step.owner() == outlook.seat else -1
    worth = partial(worth_of_picking, outlook, step.owner(), pick.verb, pick.place)
    return [(0 if move == DONE else sign * worth(move.args[0]), move) for move in legal]


def _reward(outlook: Outlook, effect: MusumeTransfer) -> float:
    """Each card's share of what follows once all have been chosen."""
    game, step = outlook.game, outlook.game.question
    assert step is not None
    to_choose = min(step.number, sum(effect.takes(game.cards[card]) for card in at_hand(game, step)))
    moved = step.progress.moved
    if not (sequel := effect.sequel(moved + to_choose)):
        return 0
    attack = _attack_to_come(outlook)
    so_far = attack.gain_from(earned) if (earned := effect.sequel(moved)) else 0
    return (attack.gain_from(sequel) - so_far) / to_choose


def _attack_to_come(outlook: Outlook) -> Attack:
    """The skill that is resolving, or else those that could be used."""
    game, unit = outlook.game, outlook.mine.units[MAIN]
    declared = [
        each.number for each in game.agenda if each.name == "strike" and each.seat == outlook.seat and unit.fighting
    ]
    # The skill's uniform may have been taken off since.
    declared = [number for number in declared if number <= len(unit.skills())]
    usable = [number for number, skill in enumerate(unit.skills(), 1) if not why_not_skill(game, unit, skill)]
    return Attack(outlook, [move_of("skill", str(number)) for number in declared or usable], under_way=bool(declared))


def _option(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    step = outlook.game.question
    assert step is not None and isinstance(step.effect, Branching)
    outcomes, is_mine = step.effect.outcomes(), step.user == outlook.seat
    if is_mine:
        attack = _attack_to_come(outlook)
        # Of equals the earlier wins, and not paying comes last.
        return [(attack.gain_from(outcomes[index_of(move)]), move) for move in reversed(legal)]
    # The opponent's card is judged by its numbers alone, since their hand can't be seen.
    return [(-expected_damage(outcomes[index_of(move)], 0), move) for move in legal]


def _main(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    moves = defaultdict(list)
    for move in legal:
        moves[move.kind].append(move)
    can_win = not outlook.theirs.has_reserve()
    if can_win and (won := Attack(outlook, moves["skill"]).winning_move(_commands(outlook, moves["use"]))):
        return [(0, won)]
    return _before_charge(outlook, moves, can_win) if moves["charge"] else _after_charge(outlook, moves)


def _before_charge(outlook: Outlook, moves: Moves, can_win: bool) -> list[Rated]:
    spare = spare_cards(outlook)
    # The last card that can be spared goes to the charge, which replaces it.
    is_last = len(spare) == 1 and outlook.mine.has_reserve() and not (can_win and moves["equip"])
    if can_win and len(spare) < 2 and outlook.is_decisive(outlook.energy_worth(outlook.seat, MAIN, 1)):
        spare, is_last = spare or outlook.mine.hand, True
    return (
        (is_last and charge(outlook, moves, spare))
        or _deploy(outlook, moves["deploy"])
        or _equip(outlook, moves["equip"])
        or _rescue(outlook, moves)
        or charge(outlook, moves, spare or leftover_uniforms(outlook, moves))
        or _fight(outlook, moves)
    )


def _after_charge(outlook: Outlook, moves: Moves) -> list[Rated]:
    """The last card that can be spared is kept for the next charge, in case the draw brings none."""
    spare = spare_cards(outlook) if moves["deploy"] or moves["use"] else []
    kept = spare[0] if len(spare) == 1 else None
    return (
        _deploy(outlook, [] if kept and outlook.mine.has_reserve() else moves["deploy"])
        or _equip(outlook, moves["equip"])
        or _rescue(outlook, moves)
        or _fight(outlook, moves, kept)
    )


def _commands(outlook: Outlook, moves: list[Move]) -> dict[Move, Command]:
    commands = {}
    for move in moves if outlook.mine.tactics < MOST_TACTICS else ():
        card = outlook.game.cards[move.args[0]]
        assert card.kind == "strategy" or card.kind == "tactic"
        commands[move] = card
    return commands


def _deploy(outlook: Outlook, moves: list[Move]) -> list[Rated]:
    """Five units is all that a player ever fields, so a weak one waits while there are others in reserve."""
    if not moves:
        return []
    profiles = outlook.profiles
    least = 0.9 * profiles.usual_quality[outlook.seat] if len(outlook.mine.standing_reserve()) > 1 else 0
    uniforms = [card for card_id in outlook.mine.hand if (card := outlook.game.cards[card_id]).kind == "uniform"]
    rated = []
    for move in moves:
        card = unit_card(outlook.game.cards, move.args[0])
        dressed = any(uniform.suits(card) and not uniform.fits_any for uniform in uniforms)
        quality = profiles.bare[card.id].quality * (1.2 if dressed else 1)
        if quality >= least:
            rated.append((quality, move))
    return rated


def _equip(outlook: Outlook, moves: list[Move]) -> list[Rated]:
    rated = []
    for move in moves:
        uniform, place = uniform_card(outlook.game.cards, move.args[0]), PLACES.index(move.args[1])
        unit = outlook.mine.units[place]
        is_lost = outlook.threat(unit) >= hp_left(unit) + uniform.hp
        in_front = 0.4 if is_lost else 1
        share = in_front if place == MAIN else 0.6 * hp_left(unit) / unit.hp()
        if (worth := outlook.uniform_worth(uniform, unit) * share) > 0:
            rated.append((worth, move))
    return rated


def _rescue(outlook: Outlook, moves: Moves) -> list[Rated]:
    """A command that saves a last unit is used before it can be spent on the charge."""
    main = outlook.mine.units[MAIN]
    if outlook.mine.has_reserve() or outlook.threat(main) < hp_left(main):
        return []
    return [each for each in _fight(outlook, moves) if each[1].kind == "use" and outlook.is_decisive(each[0])]


def _fight(outlook: Outlook, moves: Moves, kept: str | None = None) -> list[Rated]:
    """Rates everything against using the best skill at once. `kept` is the card meant for the next charge."""
    attack, side, scale = Attack(outlook, moves["skill"]), outlook.mine, outlook.scale
    rated = [(rating - attack.best, move) for rating, move in attack.worth_using()] or [(0, END)]
    outlook.foe_falls = attack.wrecks()
    for move, card in _commands(outlook, moves["use"]).items():
        if (gain := attack.gain_from(paid_for(card.pay, card.effects)) + worth_in_play(outlook, card)) > 0:
            rated.append((gain - (0.9 * CARD + NEXT_CHARGE * (card.id == kept)) * scale, move))
    # An ability may make a retreat needless, so it comes first.
    if moves["activate"] and (useful := rated_abilities(outlook, attack, moves["activate"])):
        return rated + useful
    if moves["retreat"]:
        main = side.units[MAIN]
        staying = outlook.stance(main) + (8 + 0.7 * ENERGY * retreat_cost(outlook.game, outlook.seat, main)) * scale
        rated += [(outlook.stance(side.units[PLACES.index(move.args[0])]) - staying, move) for move in moves["retreat"]]
    return rated


_ANSWERS: dict[str, Callable[[Outlook, list[Move]], list[Rated]]] = {
    "lead": _lead,
    "extra": _extra,
    "main": _main,
    "promote": _promote,
    "trigger": rated_answers,
    "pick": _pick,
    "choose": _choose,
    "option": _option,
}
