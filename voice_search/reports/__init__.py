"""Measurements for researchers: OOV, retrieval and speech. Nothing in the search path imports them."""
