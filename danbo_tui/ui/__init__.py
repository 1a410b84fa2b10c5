"""The full-screen app, and the plain line mode beside it."""

import os

# Textual reads this as it is imported. Under the kitty protocol, several kana committed at once arrive as junk.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
