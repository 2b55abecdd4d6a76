"""Bringing the store up to date with a folder."""
