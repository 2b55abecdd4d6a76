"""What a long-running program keeps open and current: folders, collections and models."""
