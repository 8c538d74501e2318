"""Adding an alias or a record, as `shuhra add` does."""
