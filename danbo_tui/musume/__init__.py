"""The Soukou Musume TCG: rules M1 to M15."""
