"""Merging, renaming, moving and splitting records, as `shuhra edit` does."""
