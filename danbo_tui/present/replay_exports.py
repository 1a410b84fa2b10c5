"""What can be taken out of a saved game: its log as text, and a turn's opening as a scenario."""

from itertools import count
from pathlib import Path

from danbo_tui.core.seats import SEAT_NAMES, Winner
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.scenarios.scenarios import scenario_text
from danbo_tui.hotseat.record import Opening, Player, Record
from danbo_tui.present.replay_cursor import ReplayCursor
from danbo_tui.text.translator import Translator


def verdict(winner: Winner | None, players: tuple[Player, Player], say: Translator) -> str:
    """The result as it was stored, which stands whatever today's rules make of the moves."""
    if winner in SEAT_NAMES:
        return say("replay.won", player=players[SEAT_NAMES.index(winner)].name)
    return say("result.draw" if winner else "replay.unfinished")


def log_text(cursor: ReplayCursor, say: Translator) -> str:
    """The whole game, with the hands that the cursor shows."""
    record = cursor.record
    p1, p2 = (player.billing(say) for player in record.players)
    lines = [say("plain.title", game=say(f"word.{record.game}"), p1=p1, p2=p2)]
    lines += [say("replay.mended"), ""] if cursor.mended else [""]
    for line in cursor.whole_log.lines(record.narrator(say)):
        lines.append(f"\n{line.text}" if line.kind == "turn" else f"  {line.text}")
    return "\n".join((*lines, "", verdict(record.winner, record.players, say), ""))


def position_text(record: Record, opening: Opening, say: Translator) -> str:
    p1, p2 = record.names
    title = say("replay.scenario_title", p1=p1, p2=p2, turn=opening.position.turn)
    return scenario_text(record.game, record.matchup.cards, opening.position, opening.seed, title)


def export(text: str, stem: str, suffix: str) -> Path:
    """Writes a new file among the user's exports, never over an old one. Raises OSError."""
    folder = home() / "exports"
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{stem}-{number}{suffix}"
        try:
            file = path.open("x", encoding="utf-8")
        except FileExistsError:
            continue
        try:
            with file:
                file.write(text)
        except OSError:
            path.unlink()
            raise
        break
    return path
