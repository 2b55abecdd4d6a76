"""Items' files in the user's hands: previews, picks, zips and dropped examples."""
