"""`danbo cards`: the card pool, and what a maker of cards starts from."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from danbo_tui.cli.parameters import Game, GameOption, Json, OptionalGame
from danbo_tui.cli.terminal import FAILED, FINE, Terminal, WrongUsage
from danbo_tui.core.cards import Card
from danbo_tui.core.words import GAME_NAMES, GameName, fold
from danbo_tui.formats.cards.card_schema import set_schema
from danbo_tui.formats.cards.card_sets import CardSet
from danbo_tui.formats.cards.pool import Pool, load_pool
from danbo_tui.formats.cards.set_writing import new_set_id
from danbo_tui.formats.cards.table_import import import_table
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.deck_phrases import plain
from danbo_tui.formats.problems import BadFile, Problem, nearest, shortened
from danbo_tui.text.translator import Translator


def list_cards(
    context: Context,
    game: Game,
    words: Annotated[list[str] | None, Argument(metavar="SET|CARD")] = None,
    json: Json = False,
) -> int:
    terminal: Terminal = context.obj
    pool = load_pool(game)
    sets, cards = _called(" ".join(words), pool) if words else (pool.sets, [])
    if words and not sets and not cards:
        terminal.report_skipped(pool.problems)
        raise WrongUsage(_not_found(" ".join(words), pool).text(terminal.say))
    if json:
        in_sets = (card for card_set in sets for card in card_set.cards.values())
        terminal.show_json([card.as_data() for card in dict.fromkeys((*in_sets, *cards))])
    else:
        _show(sets, cards, terminal)
    terminal.report_skipped(pool.problems)
    return FINE


def _called(wanted: str, pool: Pool) -> tuple[list[CardSet], list[Card]]:
    """The sets and the cards that have this number, id or name."""
    sets = [each for each in pool.sets if fold(wanted) in (fold(each.id), *each.name.spellings)]
    return sets, [pool[card_id] for card_id in CardIndex(pool).find(plain(wanted))]


def _not_found(wanted: str, pool: Pool) -> Problem:
    for game in GAME_NAMES:
        if any(_called(wanted, load_pool(game))):
            return Problem("wrong_game", {"found": game, "wanted": pool.game}, about=(wanted,))
    titles = [word for each in pool.sets for word in (each.id, each.name.en, each.name.ja)]
    meant = nearest(wanted, filter(None, (*titles, CardIndex(pool).suggest(plain(wanted)))))
    return Problem("cli.cards.not_found", {"name": shortened(wanted)}, nearest=meant)


def _show(sets: list[CardSet], cards: list[Card], terminal: Terminal) -> None:
    from danbo_tui.text.cards import plain_text

    # One set may be written over several files.
    for (set_id, name), files in groupby(sets, lambda card_set: (card_set.id, card_set.name)):
        in_set = [card for card_set in files for card in card_set.cards.values()]
        terminal.show(terminal.say("cli.cards.set", id=set_id, name=name, count=len(in_set)))
        terminal.show("".join(f"\n{plain_text(card, terminal.say)}\n" for card in in_set))
    if others := [card for card in cards if not any(card.id in card_set.cards for card_set in sets)]:
        terminal.show("\n\n".join(plain_text(card, terminal.say) for card in others))


def import_cards(
    context: Context, file: Annotated[Path, Argument(metavar="FILE", readable=False)], game: GameOption = None
) -> int:
    terminal: Terminal = context.obj
    try:
        path, game, title, cards = import_table(file, game)
    except BadFile as bad:
        terminal.report(bad.problems)
        terminal.warn(terminal.say("cli.cards_import.nothing"))
        return FAILED
    print(path)
    terminal.warn(terminal.say("cli.cards_import.done", count=len(cards), game=game, id=title.id))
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
