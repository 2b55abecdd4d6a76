"""Distributions, measures and relative search. NumPy only: the engine knows no words."""
