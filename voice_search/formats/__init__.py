"""Reading and writing users' files: sounds, pictures, text, sheets and YAML."""
