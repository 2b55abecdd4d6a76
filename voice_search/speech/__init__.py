"""From a microphone or a recording to ranked hypotheses."""
