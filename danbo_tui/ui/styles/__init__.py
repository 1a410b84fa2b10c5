"""The colour themes and the stylesheets."""
