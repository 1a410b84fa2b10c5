"""Measurements for the docs. Each runs as `python -m benchmarks.NAME`, from the top of the checkout."""
