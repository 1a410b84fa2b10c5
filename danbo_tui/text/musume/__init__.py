"""Soukou Musume in words."""
