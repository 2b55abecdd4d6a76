"""What a sound is, and how it feels."""
