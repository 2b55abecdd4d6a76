"""The user's indexes and ratings in SQLite. All SQL is in this package."""
