"""What `odds.py` and `hints.py` are made of: a module of odds and one of reasons for each game."""
