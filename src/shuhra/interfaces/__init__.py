"""The ways in: the command line, HTTP, MCP, reconciliation, the site, lists, reports and exports."""
