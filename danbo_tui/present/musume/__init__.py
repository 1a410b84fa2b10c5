"""What the table shows and asks in Soukou Musume."""
