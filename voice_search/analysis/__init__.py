"""From a file to its levels, attributes, content vector and tags."""
