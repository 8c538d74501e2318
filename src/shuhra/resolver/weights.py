"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-10.63,  -9.85,  -8.75),  # any candidate, against the chance that none is meant
    "query_share":       (  1.36,   3.25,   2.47),  # share of the query's information that it explains
    "information":       (  3.08,   2.65,   3.46),  # how much that is: three rare words say more than one
    "rarest":            (  6.24,   4.94,   5.62),  # the rarest word that it explains
    "complete":          (  0.00,   0.00,   0.05),  # it explains every one of several words
    "missed":            (  0.00,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -0.31,  -0.18,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,   0.00),  # those that no name has at all
    "missed_person":     ( -1.05,  -0.90,  -0.81),  # those that look like a person: the wrong author
    "missed_wrapper":    ( -1.84,  -2.66,  -1.84),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.50,  -0.32,  -0.14),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.58,   0.00),  # the query ends with one
    "missed_by_record":  ( -1.83,  -3.39,  -1.39),  # missed words, though a record lists its names
    "missed_in_long":    ( -0.18,   0.06,  -0.06),  # missed words in a long query, such as a full name
    "clash":             ( -1.99,  -0.55,  -1.24),  # the query has one word where its name has another
    "lone_word":         ( -0.23,  -0.78,  -0.39),  # the same, and they share only one word
    "doubt":             (  0.00,   0.00,   0.00),  # unusual spellings and slips
    "name_share":        (  4.99,   2.14,   4.43),  # share of its name that the query has
    "name_left":         ( -0.02,   0.00,  -0.35),  # how much of its name is left over
    "whole":             (  1.07,   2.23,   1.62),  # the query is its name, and no more
    "whole_record":      (  2.12,   1.71,   1.83),  # the same, for a name in a record
    "exact":             (  0.20,   0.00,   1.15),  # the same, letter for letter after folding
    "part":              ( -4.99,  -3.40,  -3.40),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -1.72,   0.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.82,  -4.24,  -2.82),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.44,   0.59),  # the query is the opening of a long title
    "extended":          (  1.74,   2.67,   1.81),  # its whole name opens a longer query
    "extended_at_break": (  1.65,   2.32,   1.62),  # and a subtitle follows: "X fi …"
    "run":               (  0.35,   0.35,   1.01),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.86,  -0.15,  -0.40),  # the words come in another order
    "ibn_added":         ( -4.44,  -3.20,  -3.17),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.53,  -2.47,  -2.47),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.14,   0.10,   0.10),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.05,  -1.42,  -1.42),  # X is not: a son or a father is meant
    "label_in_long":     (  1.39,   0.28,   0.68),  # a full name holds the whole of a row's short label
    "name_inside":       (  0.00,   0.00,   0.32),  # a longer query holds a famous and telling name
    "article_added":     ( -0.74,  -0.92,  -0.69),  # "al-X" asked, and this is X
    "breaks_agree":      (  0.53,   0.75,   0.53),  # both have "fi" or a pause before the same word
    "honorific":         (  0.00,   0.75,   1.26),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.87,  -0.81,   0.05),  # words found only in its other names
    "author":            (  0.56,   0.73,   0.56),  # words that name its author
    "author_minor":      ( -1.79,  -2.60,  -1.79),  # those that are only a nisba or a father of the author
    "author_and_whole":  (  0.21,   0.35,   0.21),  # its author and its title's opening, and no more
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-10.58,  -5.85,  -6.84),  # the stated death year is wrong
    "record":            ( -4.04,  -3.32,  -1.80),  # it has a record
    "prominence":        (  1.46,   2.49,   2.61),  # its prominence
    "prominence_alone":  (  2.00,   1.78,   1.28),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.53,   0.47,   1.23),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.24),  # a row with no record and no death year
}
# fmt: on
