"""What lies between Textual and the terminal: the reading of keys, and the filter for `--ascii`."""
