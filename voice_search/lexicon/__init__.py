"""The words that we know: axes, terms, subjects, phrases and the user's own."""
