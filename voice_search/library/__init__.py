"""Sources of items, and the collections that they make."""
