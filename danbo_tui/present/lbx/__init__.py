"""What the table shows and asks in LBX."""
