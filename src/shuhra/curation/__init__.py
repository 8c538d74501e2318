"""What changes or compares the tables: add, review and diff."""
