"""The words in items' names, folders and tags."""
