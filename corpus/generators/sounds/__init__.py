"""Synthesis of the built-in sounds: `python -m corpus.generators.sounds [NAME...]`."""
