"""The title picture: two small robots and a word cut from cardboard, in a box with a painted sky.

It shares nothing with the cards' art, which needs the card models: the home screen opens without those.
"""

from danbo_tui.ui.diorama.scene import Scene
from danbo_tui.ui.diorama.widget import Diorama

__all__ = ["Diorama", "Scene"]
