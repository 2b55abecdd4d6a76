"""From text, typed or recognised, to a request. The language knows no audio."""
