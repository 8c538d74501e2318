"""Reading CSV, TSV, XLSX and JSON Lines files as people save them."""
