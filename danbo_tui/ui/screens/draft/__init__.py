"""The screens of the draft."""
