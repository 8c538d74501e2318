"""Spelling: folding, cutting names into words, and reading Latin letters as Arabic ones."""

from shuhra.text.folding import FOLD_VERSION, fold, is_arabic
from shuhra.text.names import can_transliterate, name_key, name_words

__all__ = ["FOLD_VERSION", "can_transliterate", "fold", "is_arabic", "name_key", "name_words"]
