"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              ( -6.00,  -6.00,  -6.00),  # any candidate, against the chance that none is meant
    "query_share":       (  5.00,   5.00,   5.00),  # share of the query's information that it explains
    "information":       (  2.00,   2.00,   2.00),  # how much that is: "Siyar A'lam al-Nubala" says more than "Siyar"
    "rarest":            (  1.00,   1.00,   1.00),  # the rarest word that it explains
    "missed":            ( -1.00,  -1.00,  -1.00),  # words that it can't explain
    "missed_rarest":     ( -1.00,  -1.00,  -1.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,   0.00),  # those that no name has at all
    "missed_person":     ( -1.00,  -1.00,  -1.00),  # those that look like a person: the wrong author beside a title
    "missed_wrapper":    ( -2.00,  -2.00,  -2.00),  # "Sharh X" asked, and this is X
    "missed_first":      ( -1.00,  -1.00,  -1.00),  # the query opens with a word that it lacks
    "missed_last":       ( -0.50,  -0.50,  -0.50),  # the query ends with one
    "missed_by_record":  (  0.00,   0.00,   0.00),  # missed words, though a record lists its names
    "missed_in_long":    (  1.00,   1.00,   1.00),  # missed words in a long query, such as a full name
    "doubt":             ( -1.00,  -1.00,  -1.00),  # unusual spellings and slips
    "name_share":        (  2.00,   2.00,   2.00),  # share of its name that the query has
    "name_left":         ( -1.00,  -1.00,  -1.00),  # how much of its name is left over
    "whole":             (  1.00,   1.00,   1.00),  # the query is its name, and no more
    "whole_record":      (  0.50,   0.50,   0.50),  # the same, for a name in a record
    "exact":             (  1.00,   1.00,   1.00),  # the same, letter for letter after folding
    "part":              ( -1.00,  -1.00,  -1.00),  # only a kunya, laqab or nisba fits
    "head_left":         ( -1.00,  -1.00,  -1.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -1.00,  -1.00,  -1.00),  # X asked, and this is "Sharh X"
    "clipped":           (  1.00,   1.00,   1.00),  # the query is the opening of a long title
    "run":               (  0.50,   0.50,   0.50),  # neighbouring words stay together
    "gaps":              ( -0.50,  -0.50,  -0.50),  # the query skips words inside the name
    "disorder":          ( -0.50,  -0.50,  -0.50),  # the words come in another order
    "ibn_added":         ( -1.00,  -1.00,  -1.00),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -1.00,  -1.00,  -1.00),  # X asked, and this is "Ibn X"
    "honorific":         (  0.50,   0.50,   0.50),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.00,   0.00,   0.00),  # words found only in its other names
    "author":            (  1.00,   1.00,   1.00),  # words that name its author
    "author_and_head":   (  1.00,   1.00,   1.00),  # its author, and the first word of its title
    "date_agrees":       (  2.00,   2.00,   2.00),  # the stated death year is right
    "date_conflicts":    ( -5.00,  -5.00,  -5.00),  # the stated death year is wrong
    "record":            (  0.00,   0.00,   0.00),  # it has a record
    "prominence":        (  1.00,   1.00,   1.00),  # its prominence
    "prominence_alone":  (  1.00,   1.00,   1.00),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.30,   0.30,   0.30),  # its author's prominence
    "bulk":              (  0.50,   0.50,   0.50),  # an author's number of books, or a book's length
    "undated":           ( -0.50,  -0.50,  -0.50),  # a row with no record and no death year
}
# fmt: on
