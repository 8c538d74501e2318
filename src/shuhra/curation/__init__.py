"""What changes or compares the tables: add, edit, review and diff."""
