"""From text, typed or recognised, to a request. It knows no audio and no library."""
