"""The Soukou Musume moves that `hard` tries: those of the rules of thumb, and other orders and places for them.

The rules of thumb take a turn in a fixed order. A retreat or a command is often better before the charge than after.
A card is still used or charged only if they would use or charge it, which keeps absurd moves out.
"""

from danbo_tui.bots.policy import Policy
from danbo_tui.bots.search import Candidates
from danbo_tui.core.moves import Move
from danbo_tui.musume.state import MusumeGame

FEWEST_WORLDS = 4
MOST_OPTIONS = 4
"""The rules of thumb leave room for the other candidates."""


def candidates(policy: Policy[MusumeGame], game: MusumeGame, legal: list[Move]) -> Candidates:
    def of_kind(kind: str, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.kind == kind]

    def without(kind: str) -> list[Move]:
        return policy.options(game, [move for move in legal if move.kind != kind])

    moves = policy.options(game, legal)[:MOST_OPTIONS]
    favourite = moves[0]
    if favourite.kind == "deploy":
        moves += of_kind("deploy", legal)
    elif favourite.kind != "equip":
        moves += of_kind("retreat", legal)
    if favourite.kind == "charge":
        moves += of_kind("use", without("charge"))[:2]
        moves += [move for move in of_kind("charge", legal) if move.args[0] == favourite.args[0]]
    elif favourite.kind == "use":
        moves += of_kind("skill", without("use"))[:1]
    return Candidates(moves, policy.horizon, FEWEST_WORLDS)
