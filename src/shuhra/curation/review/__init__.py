"""A spreadsheet in which a scholar checks records, a fact to a row, and the way back into the YAML."""
