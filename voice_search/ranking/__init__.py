"""The order of results: each kind of evidence, and the one place that combines them."""
