"""`danbo cards`: the card pool, and what a maker of cards starts from."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from danbo_tui.cli.parameters import Game, Json, OptionalGame
from danbo_tui.cli.terminal import FAILED, FINE, Terminal, WrongUsage
from danbo_tui.core.words import GAME_NAMES, GameName, fold
from danbo_tui.formats.cards.card_schema import set_schema
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.cards.set_writing import new_set_id
from danbo_tui.formats.data_folder import home
from danbo_tui.text.translator import Translator


def list_cards(context: Context, game: Game, json: Json = False) -> int:
    terminal: Terminal = context.obj
    pool = load_pool(game)
    if json:
        terminal.show_json([card.as_data() for card in pool.values()])
    else:
        from danbo_tui.text.cards import plain_text

        # One set may be written over several files.
        for (set_id, name), files in groupby(pool.sets, lambda card_set: (card_set.id, card_set.name)):
            cards = [card for card_set in files for card in card_set.cards.values()]
            terminal.show(terminal.say("cli.cards.set", id=set_id, name=name, count=len(cards)))
            terminal.show("".join(f"\n{plain_text(card, terminal.say)}\n" for card in cards))
    terminal.report_skipped(pool.problems)
    return FINE


def new_set(
    context: Context,
    game: Annotated[str, Argument(metavar="GAME")] = "lbx",
    file: Annotated[Path | None, Argument(metavar="FILE", readable=False)] = None,
) -> int:
    terminal: Terminal = context.obj
    if file is None and Path(game).suffix:
        game, file = "lbx", Path(game)
    known = next((name for name in GAME_NAMES if name == fold(game)), None)
    if known is None:
        raise WrongUsage(terminal.say("cli.usage.bad_choice", what="GAME", value=game, choices=", ".join(GAME_NAMES)))
    try:
        path = write_first_set(known, terminal.say, file)
    except FileExistsError as error:
        terminal.warn(terminal.say("cli.cards_new.exists", file=error.filename))
        return FAILED
    print(path)
    terminal.warn(terminal.say("cli.cards_new.elsewhere" if file else "cli.cards_new.written", file=path))
    return FINE


def schema(context: Context, game: OptionalGame = None) -> int:
    terminal: Terminal = context.obj
    terminal.show_json(set_schema(game), indent=2)
    return FINE


def write_first_set(game: GameName, say: Translator, path: Path | None = None) -> Path:
    """Writes a set to edit, by default where it is playable at once. Never over a file: raises OSError."""
    set_id = new_set_id()
    # The file is named for the id too, or a friend's would replace it when copied into the folder.
    path = path or home() / "cards" / f"my-{game}-{set_id.lower()}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(say(f"first_set.{game}").replace("SET", set_id))
    return path
