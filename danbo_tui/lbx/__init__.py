"""The LBX Battle Card Game: rules L1 to L14."""
