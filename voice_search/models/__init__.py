"""The catalogue of models, their download and conversion, and what runs them."""
