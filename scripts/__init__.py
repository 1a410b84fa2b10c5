"""Generators of files in docs/. Each runs as `python -m scripts.NAME`, from the top of the checkout."""
