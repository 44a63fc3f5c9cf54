"""The offline game and the solver, in a terminal. Nothing here imports Django."""
