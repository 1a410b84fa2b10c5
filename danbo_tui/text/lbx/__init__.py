"""LBX in words."""
