"""How a finished game was played: the win chance, each decision's verdict, and the luck of the cards."""
