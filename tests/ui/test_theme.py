import re
from pathlib import Path

import pytest
from textual.color import Color

import danbo_tui.ui
from danbo_tui.storage.settings import THEME_NAMES
from danbo_tui.ui.styles.theme import THEMES
from tests.support.app import running, ui_test

INKS = "foreground muted primary accent success warning error slash pierce impact card-blue card-red p1 p2".split()  # noqa: SIM905


def contrast(one, other):
    """The ratio that WCAG 2 defines."""

    def luminance(color):
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color.normalized]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(luminance(Color.parse(color)) for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEME_NAMES)
def test_every_colour_can_be_read(name):
    color, least = THEMES[name].variables, 7 if name == "contrast" else 4.5
    pairs = [(ink, ground) for ink in INKS for ground in ("background", "surface")]
    pairs += [("ink", ground) for ground in ("cardboard", "slash", "pierce", "impact", "p1", "p2")]
    assert [pair for pair in pairs if contrast(color[pair[0]], color[pair[1]]) < least] == []


def styles(user):
    return [segment.style for strip in user.page._compositor.render_strips() for segment in strip if segment.style]


def colors(user):
    return {color for style in styles(user) for color in (style.color, style.bgcolor) if color}


@ui_test
async def test_no_color_leaves_the_terminal_its_own_colours_and_the_mark_its_bar(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running() as user:
        assert all(color.is_default for color in colors(user))
        assert any(style.reverse for style in styles(user))
        assert "▸" in user.text


@ui_test
async def test_an_empty_no_color_leaves_the_colours(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with running() as user:
        assert not user.app.few_colors
        assert any(color.triplet and len(set(color.triplet)) > 1 for color in colors(user))


@ui_test
async def test_sixteen_colours_are_named_and_not_rounded():
    async with running(colors="") as user:
        for key in ("down", "1", "?"):
            await user.press(key)
            assert all(color.is_system_defined for color in colors(user))


def test_rules_of_style_are_in_stylesheets_alone():
    files = Path(danbo_tui.ui.__file__).parent.rglob("*.py")
    assert not [path.name for path in files if re.search(r"\b(DEFAULT_)?CSS\b.* =", path.read_text(encoding="utf-8"))]
