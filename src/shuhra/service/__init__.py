"""What services ask beyond a plain name: records, limits, periods, scopes and availability."""
