"""What an edit to the tables does: to the records, and to the answers that names get."""

from shuhra.changes.comparing import Changes, compare
from shuhra.changes.report import report

__all__ = ["Changes", "compare", "report"]
