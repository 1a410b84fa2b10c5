"""Writes docs/rules-GAME.md and docs/rules-GAME.ja.md from the rulebook: `python -m scripts.rulebook_docs`."""

from collections.abc import Iterator
from pathlib import Path

from danbo_tui.core.words import GAME_NAMES, LANGUAGES, GameName, Language
from danbo_tui.teach.rulebook.pages import Paragraph, RulebookSection, book
from danbo_tui.text.translator import Translator

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "<!-- Generated from danbo_tui/teach/rulebook by `python -m scripts.rulebook_docs`. -->"
OTHER_LANGUAGE: dict[Language, tuple[Language, str]] = {"en": ("ja", "日本語"), "ja": ("en", "English")}


def file_name(game: GameName, language: Language) -> str:
    return f"rules-{game}.md" if language == "en" else f"rules-{game}.{language}.md"


def paragraph_text(paragraph: Paragraph) -> str:
    match paragraph.kind:
        case "text":
            return f"{paragraph.text}\n"
        case "example":
            return f"\n> **{paragraph.label}:** {paragraph.text}"
        case "term":
            return f"| {paragraph.label} | {paragraph.text} |"
    return f"- **{paragraph.label}** {paragraph.text}" if paragraph.label else f"- {paragraph.text}"


def section_lines(section: RulebookSection, say: Translator) -> Iterator[str]:
    if section.paragraphs[0].kind == "term":
        yield f"| {say('rulebook.columns.term')} | {say('rulebook.columns.meaning')} |\n|---|---|"
    yield from map(paragraph_text, section.paragraphs)


def page(game: GameName, language: Language) -> str:
    say, (other, other_name) = Translator(language), OTHER_LANGUAGE[language]
    opening, *sections = book(say, game)
    parts = [NOTICE, f"# {opening.title}", f"[{other_name}]({file_name(game, other)})"]
    parts += [paragraph.text for paragraph in opening.paragraphs]
    for section in sections:
        level = "###" if section.number and not section.game else "##"
        parts += f"{level} {section.heading}", "\n".join(section_lines(section, say)).strip()
    return "\n\n".join(parts) + "\n"


def pages() -> dict[Path, str]:
    return {DOCS / file_name(game, language): page(game, language) for game in GAME_NAMES for language in LANGUAGES}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
