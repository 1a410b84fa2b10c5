"""The full-screen app."""

import os
import sys

# Textual reads this as it is imported. Under the kitty protocol, several kana committed at once arrive as junk.
# On Windows Textual asks for a part of the protocol whatever this says, and that part leaves kana alone.
if sys.platform != "win32":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
