"""Collections, their storage, ratings, and the analysis of sounds and pictures."""
