"""Reading and writing users' files: sounds, pictures, sheets and YAML."""
