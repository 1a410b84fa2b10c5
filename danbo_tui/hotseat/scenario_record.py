"""The record of a game that starts as a scenario does."""

from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario
from danbo_tui.hotseat.record import Options, Player, Record

UNNAMED = (Player("p1"), Player("p2"))


def scenario_record(
    loaded: Loaded[Scenario], players: tuple[Player, Player] = UNNAMED, options: Options | None = None
) -> Record:
    """The start of the scenario, not yet begun and without its moves."""
    game, seed = loaded.scenario.game, loaded.scenario.seed
    return Record(game, loaded.matchup, players, seed, loaded.first, loaded.position, options or Options())
