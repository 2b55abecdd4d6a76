"""One dialogue: where speech, language and library meet."""
