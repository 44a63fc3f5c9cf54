"""The offline game, the solver and online rooms, in a terminal. Nothing here imports Django."""
