"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-11.52, -10.47,  -9.21),  # any candidate, against the chance that none is meant
    "query_share":       (  1.47,   3.23,   2.12),  # share of the query's information that it explains
    "information":       (  2.80,   2.84,   3.20),  # how much that is: "Siyar A'lam al-Nubala" says more than "Siyar"
    "rarest":            (  6.73,   4.74,   5.24),  # the rarest word that it explains
    "missed":            ( -0.80,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -1.72,  -0.50,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,   0.00),  # those that no name has at all
    "missed_person":     (  0.00,  -0.48,  -0.22),  # those that look like a person: the wrong author beside a title
    "missed_wrapper":    ( -2.10,  -3.05,  -2.10),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.23,  -0.69,   0.00),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.73,  -1.05),  # the query ends with one
    "missed_by_record":  ( -1.56,  -3.90,  -0.94),  # missed words, though a record lists its names
    "missed_in_long":    ( -0.02,   0.53,   0.21),  # missed words in a long query, such as a full name
    "doubt":             ( -0.06,   0.00,  -0.31),  # unusual spellings and slips
    "name_share":        (  6.62,   2.66,   6.43),  # share of its name that the query has
    "name_left":         ( -0.12,   0.00,  -0.94),  # how much of its name is left over
    "whole":             (  0.71,   1.75,   1.16),  # the query is its name, and no more
    "whole_record":      (  1.71,   2.03,   1.70),  # the same, for a name in a record
    "exact":             (  0.93,   0.09,   1.37),  # the same, letter for letter after folding
    "part":              ( -5.02,  -3.41,  -3.41),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -1.76,   0.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.98,  -4.46,  -2.99),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.46,   0.60),  # the query is the opening of a long title
    "extended":          (  0.77,   1.49,   0.94),  # its whole name opens a longer query
    "extended_at_break": (  1.57,   2.57,   1.72),  # and a subtitle follows: "X fi …"
    "run":               (  0.35,   0.66,   1.14),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.50,  -0.11,  -0.22),  # the words come in another order
    "ibn_added":         ( -4.25,  -3.16,  -3.10),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.12,  -2.21,  -2.19),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.38,   0.26,   0.26),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.36,  -1.65,  -1.65),  # X is not: a son or a father is meant
    "label_in_long":     (  0.98,   0.30,   0.52),  # a full name holds the whole of a row's short label
    "honorific":         (  0.00,   0.76,   1.20),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  1.24,  -0.46,   0.34),  # words found only in its other names
    "author":            (  0.37,   0.49,   0.37),  # words that name its author
    "author_and_head":   (  0.00,   0.00,   0.00),  # its author, and the first word of its title
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-10.77,  -5.98,  -6.99),  # the stated death year is wrong
    "record":            ( -4.57,  -3.74,  -1.99),  # it has a record
    "prominence":        (  0.92,   3.27,   3.03),  # its prominence
    "prominence_alone":  (  2.91,   1.26,   1.42),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.40,   0.92,   1.37),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.24),  # a row with no record and no death year
}
# fmt: on
