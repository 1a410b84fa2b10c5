"""How the LBX Battle Card Game looks on the table."""
