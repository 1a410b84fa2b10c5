"""Pixel art: the pictures of cards (`blocks`), and the title picture (`diorama`)."""
