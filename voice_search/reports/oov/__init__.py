"""The words that a recogniser's dictionary lacks."""
