"""Rules of thumb for LBX. Everything is valued in cards of life."""
