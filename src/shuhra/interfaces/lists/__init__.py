"""Resolving a column of a user's list, and writing the list again with the answers beside it."""
