"""The pattern paper's retrieval experiment."""
