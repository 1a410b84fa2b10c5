"""Rules of thumb for Soukou Musume. Everything is valued in points of damage."""
