"""The workshop, where cards are typed in: the list of sets, one set's cards, and the form for a card."""
