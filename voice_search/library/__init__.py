"""Sources of items, their indexing and ratings, and the collections that they make."""
