"""The errors that this package raises on purpose. Each message gives the cause and, if any, the remedy."""


class VoiceSearchError(Exception):
    """Something is missing or broken on this machine: a microphone, a model, the disk."""


class InputError(VoiceSearchError, ValueError):
    """A file, word or argument that the user gave cannot be used."""
