"""Searches and heuristics to watch and compare."""
