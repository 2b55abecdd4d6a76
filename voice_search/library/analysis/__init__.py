"""Estimates of a file's levels from its signal."""
