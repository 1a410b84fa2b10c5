"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from danbo_tui.core.seats import SeatName
from danbo_tui.core.words import BotLevel, GameName

Game = Annotated[GameName, Argument(metavar="GAME", case_sensitive=False)]
OptionalGame = Annotated[GameName | None, Argument(metavar="GAME", case_sensitive=False)]
GameOption = Annotated[GameName | None, Option("--game", metavar="GAME", case_sensitive=False)]
# Whether a file can be read is for the reader to say: that is a bad file, not wrong usage.
Files = Annotated[list[Path], Argument(metavar="FILE...", readable=False)]
DeckName = Annotated[str | None, Option(metavar="DECK")]
Seed = Annotated[int | None, Option(metavar="N", min=0, max=2**64 - 1)]
Json = Annotated[bool, Option("--json")]
Jobs = Annotated[int | None, Option(metavar="N", min=1, max=256)]
PlayerName = Annotated[str | None, Option(metavar="NAME")]
FirstSeat = Annotated[SeatName | None, Option(metavar="p1|p2", case_sensitive=False)]
Bot = Annotated[BotLevel | None, Option(metavar="LEVEL", case_sensitive=False)]
BestOf = Annotated[int, Option(metavar="1|3")]
Coach = Annotated[bool, Option("--coach")]
OpenHands = Annotated[bool, Option("--open-hands")]
Plain = Annotated[bool, Option("--plain")]
