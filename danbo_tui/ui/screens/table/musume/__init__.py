"""How the Soukou Musume TCG looks on the table."""
