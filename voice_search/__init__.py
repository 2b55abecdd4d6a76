"""Offline voice search of sounds and symbolic patterns by how they feel."""
