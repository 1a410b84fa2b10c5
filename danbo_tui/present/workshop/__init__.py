"""The workshop's form for a card, as data. It is built from the card models, and names no verb."""
