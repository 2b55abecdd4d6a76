"""Draws the built-in patterns from designs.yaml: `python -m corpus.generators.patterns`."""
