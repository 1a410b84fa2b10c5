"""The title picture: two small robots and a word cut from cardboard, in a box with a painted sky.

It shares nothing with the cards' art, which needs the card models: the home screen opens without those.
"""

from danbo_tui.ui.diorama.painter import Tableau
from danbo_tui.ui.diorama.widget import Diorama

__all__ = ["Diorama", "Tableau"]
