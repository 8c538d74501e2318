"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-11.72, -10.58,  -9.66),  # any candidate, against the chance that none is meant
    "query_share":       (  2.32,   3.90,   3.20),  # share of the query's information that it explains
    "information":       (  2.95,   2.46,   3.35),  # how much that is: "Siyar A'lam al-Nubala" says more than "Siyar"
    "rarest":            (  6.87,   5.21,   5.89),  # the rarest word that it explains
    "complete":          (  0.00,   0.00,   0.06),  # it explains every one of several words
    "missed":            ( -0.22,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -0.14,  -0.07,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,   0.00),  # those that no name has at all
    "missed_person":     ( -0.48,  -1.02,  -0.62),  # those that look like a person: the wrong author beside a title
    "missed_wrapper":    ( -1.91,  -2.72,  -1.91),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.25,  -0.23,  -0.05),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.32,   0.00),  # the query ends with one
    "missed_by_record":  ( -1.83,  -3.15,  -1.25),  # missed words, though a record lists its names
    "missed_in_long":    ( -0.41,   0.05,  -0.16),  # missed words in a long query, such as a full name
    "clash":             ( -2.01,  -0.40,  -1.20),  # the query has one word where its name has another
    "lone_word":         (  0.00,  -0.61,  -0.27),  # the same, and they share only one word
    "doubt":             (  0.00,   0.00,  -0.07),  # unusual spellings and slips
    "name_share":        (  5.19,   2.12,   4.62),  # share of its name that the query has
    "name_left":         (  0.00,   0.00,  -0.31),  # how much of its name is left over
    "whole":             (  1.12,   2.12,   1.59),  # the query is its name, and no more
    "whole_record":      (  2.06,   1.82,   1.82),  # the same, for a name in a record
    "exact":             (  0.25,   0.00,   1.18),  # the same, letter for letter after folding
    "part":              ( -5.01,  -3.48,  -3.48),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -1.79,  -0.01),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.93,  -4.26,  -2.93),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.37,   0.55),  # the query is the opening of a long title
    "extended":          (  1.69,   2.44,   1.67),  # its whole name opens a longer query
    "extended_at_break": (  1.53,   2.46,   1.65),  # and a subtitle follows: "X fi …"
    "run":               (  0.24,   0.40,   0.98),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.77,  -0.15,  -0.36),  # the words come in another order
    "ibn_added":         ( -4.72,  -3.46,  -3.41),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.40,  -2.41,  -2.40),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.23,   0.17,   0.17),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.18,  -1.54,  -1.54),  # X is not: a son or a father is meant
    "label_in_long":     (  1.38,   0.51,   0.75),  # a full name holds the whole of a row's short label
    "name_inside":       (  0.00,   0.00,   0.34),  # a longer query holds a famous and telling name
    "article_added":     ( -0.84,  -0.86,  -0.70),  # "al-X" asked, and this is X
    "breaks_agree":      (  0.70,   0.99,   0.70),  # both have "fi" or a pause before the same word
    "honorific":         (  0.00,   0.82,   1.27),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.71,  -0.88,  -0.06),  # words found only in its other names
    "author":            (  0.60,   0.81,   0.60),  # words that name its author
    "author_minor":      ( -1.95,  -2.74,  -1.95),  # those that are only a nisba or a father of the author
    "author_and_whole":  (  0.19,   0.30,   0.19),  # its author and the opening of its title, and nothing else
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-10.93,  -6.00,  -7.05),  # the stated death year is wrong
    "record":            ( -3.97,  -3.41,  -1.67),  # it has a record
    "prominence":        (  1.29,   2.55,   2.58),  # its prominence
    "prominence_alone":  (  2.21,   1.81,   1.37),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.39,   0.76,   1.28),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.21),  # a row with no record and no death year
}
# fmt: on
