"""What the teaching layer knows of LBX in particular."""
