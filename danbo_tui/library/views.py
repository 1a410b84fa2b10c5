"""A view in the terms of a scenario's outcome. As in `expect`, a number stands for the size of a hidden pile."""

from collections.abc import Callable
from typing import Any

from danbo_tui.core.moves import notate
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.core.steps import step_name
from danbo_tui.core.view import SideViewT, View
from danbo_tui.core.words import GameName
from danbo_tui.lbx import view as lbx
from danbo_tui.musume import view as musume

SideAsData = Callable[[SideViewT], dict[str, object]]
"""Gives the keys that only one game's sides have."""


def view_as_data(view: View) -> dict[str, object]:
    question = view.question
    data: dict[str, object] = {
        "turn": view.turn,
        "first": SEAT_NAMES[view.first] if view.turn else None,
        "step": step_name(view.phase, question),
        "to_move": SEAT_NAMES[question.seat] if question else None,
        "legal": [notate(question.seat, move) for move in view.legal] if question else [],
        "winner": view.winner,
    }
    for seat, side in zip(SEAT_NAMES, view.sides, strict=True):
        hand = side.hand_size if side.hand is None else list(side.hand)
        data[seat] = {"deck": side.deck_size, "hand": hand, **_SIDES[view.game](side)}
    return data


def _lbx_side(side: lbx.SideView) -> dict[str, object]:
    piles = {"level": list(side.level), "chance": list(side.chance), "trash": list(side.trash)}
    return {**piles, "battle": side.battle, "action": side.action, "support": side.support, "ap": side.ap.total}


def _musume_side(side: musume.SideView) -> dict[str, object]:
    units = [_unit(unit) for unit in side.units]
    return {"discard": list(side.discard), "main": units[0] if units else None, "reserve": units[1:]}


def _unit(unit: musume.UnitView) -> dict[str, object]:
    return {
        "unit": unit.card,
        "damage": unit.damage,
        "state": unit.state,
        "energy": unit.energy_count if unit.energy is None else list(unit.energy),
        "uniforms": list(unit.uniforms),
        "hp": unit.hp,
    }


_SIDES: dict[GameName, SideAsData[Any]] = {"lbx": _lbx_side, "musume": _musume_side}
