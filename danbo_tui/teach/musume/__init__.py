"""What the teaching layer knows of Soukou Musume in particular."""
