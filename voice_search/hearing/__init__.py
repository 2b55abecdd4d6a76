"""Choosing among a recogniser's hypotheses by sound."""
