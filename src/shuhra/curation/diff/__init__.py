"""What an edit to the tables does: to the records, and to the answers that names get."""

from shuhra.curation.diff.comparing import Changes, compare
from shuhra.curation.diff.report import report

__all__ = ["Changes", "compare", "report"]
