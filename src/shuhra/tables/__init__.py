"""The YAML tables: their shapes, and how they are read and checked."""

from shuhra.tables.checks import check_tables
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.layout import find_root
from shuhra.tables.loading import checked_tables, load_tables
from shuhra.tables.problems import Problem, report

__all__ = [
    "Problem",
    "Sourced",
    "Tables",
    "check_tables",
    "checked_tables",
    "find_root",
    "load_tables",
    "report",
]
