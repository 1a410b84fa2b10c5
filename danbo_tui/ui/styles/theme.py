"""The colours: kraft cardboard under a desk lamp, in a dark, a light and a high-contrast form."""

from textual.theme import Theme

from danbo_tui.storage.settings import THEME_NAMES

# The dark grounds are nearly grey on purpose: a 256-colour terminal rounds a richer brown to olive.
# fmt: off
_COLORS = {
    #                  dark       light      contrast   sixteen colours
    "background":     ("#1a1816", "#f6efe2", "#000000", "ansi_default"),
    "surface":        ("#252220", "#ece1cc", "#000000", "ansi_default"),
    "panel":          ("#35302b", "#dfcfb2", "#262626", "ansi_default"),
    "foreground":     ("#f0e6d6", "#2b2118", "#ffffff", "ansi_default"),
    "muted":          ("#a59a8b", "#6b5c4a", "#d0d0d0", "ansi_bright_black"),
    "primary":        ("#dcaa68", "#84501a", "#ffd75f", "ansi_yellow"),
    "secondary":      ("#7fc4b4", "#17685c", "#5fffd7", "ansi_cyan"),
    "accent":         ("#ffc857", "#a34400", "#ffff00", "ansi_yellow"),
    "success":        ("#94d17a", "#2b6b1f", "#5fff5f", "ansi_green"),
    "warning":        ("#f5a54a", "#8f5200", "#ffaf00", "ansi_yellow"),
    "error":          ("#f57a6c", "#b0261c", "#ff8787", "ansi_red"),
    "slash":          ("#6cb2f5", "#1a5cab", "#5fd7ff", "ansi_bright_blue"),
    "pierce":         ("#f0d050", "#7a6000", "#ffff5f", "ansi_yellow"),
    "impact":         ("#f57a6c", "#b0261c", "#ff8787", "ansi_red"),
    "card-blue":      ("#6f9fe8", "#2450a0", "#87afff", "ansi_bright_blue"),
    "card-red":       ("#e87474", "#a82832", "#ff8787", "ansi_red"),
    "cardboard":      ("#cf9f62", "#8a5a26", "#ffd787", "ansi_yellow"),
    "cardboard-dark": ("#7d5c38", "#b8935f", "#af875f", "ansi_bright_black"),
    "ink":            ("#1a1410", "#fffaf0", "#000000", "ansi_black"),
    "p1":             ("#5fd0c0", "#0c6a62", "#5fffff", "ansi_cyan"),
    "p2":             ("#e59ad8", "#8f2f86", "#ffafff", "ansi_magenta"),
}
# fmt: on

TERMINAL = "terminal"
"""The theme for sixteen colours or none, which keeps the terminal's own ground and text."""


def _theme(name: str, column: int) -> Theme:
    color = {role: forms[column] for role, forms in _COLORS.items()}
    variables = {
        **color,
        "text": color["foreground"],
        "text-muted": color["muted"],
        "border": color["primary"],
        "border-blurred": color["cardboard-dark"],
        "block-cursor-background": color["cardboard"],
        "block-cursor-foreground": color["ink"],
        "input-cursor-background": color["background"],
        "input-cursor-foreground": color["foreground"],
        "input-cursor-text-style": "reverse",
        "input-selection-background": color["cardboard"],
        "input-selection-foreground": color["ink"],
        "scrollbar": color["cardboard-dark"],
        "scrollbar-hover": color["cardboard"],
        "scrollbar-active": color["accent"],
        "scrollbar-background": color["surface"],
        "scrollbar-background-hover": color["surface"],
        "scrollbar-background-active": color["surface"],
        "ansi-background": "ansi_black",
        "ansi-foreground": "ansi_white",
    }
    return Theme(
        name, color["primary"], color["secondary"], color["warning"], color["error"], color["success"],
        color["accent"], color["foreground"], color["background"], color["surface"], color["panel"],
        dark=name != "light", ansi=name == TERMINAL, variables=variables,
    )  # fmt: skip


THEMES = {name: _theme(name, column) for column, name in enumerate((*THEME_NAMES, TERMINAL))}
