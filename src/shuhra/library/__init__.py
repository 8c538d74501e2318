"""What a library holds: records, scopes, groups and availability."""
