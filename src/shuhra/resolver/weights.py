"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-10.40, -10.41,  -8.95),  # any candidate, against the chance that none is meant
    "query_share":       (  1.89,   2.80,   2.16),  # share of the query's information that it explains
    "information":       (  2.32,   3.16,   1.95),  # how much that is: three rare words say more than one
    "rarest":            (  6.18,   4.83,   5.61),  # the rarest word that it explains
    "complete":          (  0.03,   0.25,   0.00),  # it explains every one of several words
    "missed":            ( -1.17,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -0.04,  -0.10,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,  -0.27),  # those that no name has at all
    "missed_person":     (  0.00,  -0.89,  -1.35),  # those that look like a person: the wrong author
    "missed_wrapper":    ( -2.73,  -2.79,  -2.48),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.55,  -0.22,  -0.40),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.53,   0.00),  # the query ends with one
    "missed_by_record":  ( -1.68,  -3.42,  -0.71),  # missed words, though a record lists its names
    "missed_in_long":    (  0.45,  -0.14,  -0.24),  # missed words in a long query, such as a full name
    "clash":             ( -1.73,  -0.39,  -0.84),  # the query has one word where its name has another
    "lone_word":         (  0.00,  -0.75,   0.00),  # the same, and they share only one word
    "doubt":             ( -0.06,   0.00,   0.00),  # unusual spellings and slips
    "name_share":        (  5.15,   2.30,   4.54),  # share of its name that the query has
    "name_left":         (  0.00,   0.00,  -0.16),  # how much of its name is left over
    "whole":             (  1.09,   2.02,   1.40),  # the query is its name, and no more
    "whole_record":      (  2.24,   1.70,   1.72),  # the same, for a name in a record
    "exact":             (  0.31,   0.05,   1.34),  # the same, letter for letter after folding
    "part":              ( -5.13,  -3.38,  -3.38),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -2.05,   0.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.75,  -4.25,  -2.75),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.38,   0.57),  # the query is the opening of a long title
    "extended":          (  1.43,   2.62,   0.65),  # its whole name opens a longer query
    "extended_at_break": (  0.00,   2.37,   0.65),  # and a subtitle follows: "X fi …"
    "run":               (  0.23,   0.45,   0.00),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.22,   0.00,   0.00),  # the words come in another order
    "disorder_plain":    ( -1.49,  -0.63,  -0.79),  # and no comma says that the name is inverted
    "ibn_added":         ( -4.47,  -3.86,  -3.55),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.19,  -2.21,  -2.20),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.17,   0.12,   0.12),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.04,  -1.37,  -1.37),  # X is not: a son or a father is meant
    "label_in_long":     (  1.04,   0.43,   0.60),  # a full name holds the whole of a row's short label
    "name_inside":       (  0.00,   0.00,   0.00),  # a longer query holds a famous and telling name
    "article_added":     ( -0.87,  -0.89,  -0.77),  # "al-X" asked, and this is X
    "breaks_agree":      (  0.57,   0.83,   0.57),  # both have "fi" or a pause before the same word
    "honorific":         (  0.13,   0.81,   1.84),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.92,  -1.03,  -0.20),  # words found only in its other names
    "author":            (  0.67,   0.94,   0.67),  # words that name its author
    "author_minor":      ( -2.38,  -3.54,  -2.38),  # those that are only a nisba or a father of the author
    "author_and_whole":  (  0.35,   0.54,   0.35),  # its author and its title's opening, and no more
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-10.99,  -6.15,  -7.15),  # the stated death year is wrong
    "record":            ( -3.81,  -3.34,  -1.72),  # it has a record
    "prominence":        (  1.42,   2.29,   2.45),  # its prominence
    "prominence_alone":  (  2.07,   1.51,   1.92),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.25,   0.63,   1.19),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.24),  # a row with no record and no death year
    "untyped":           (  0.00,   0.00,  -2.49),  # the caller gave no type
    "untyped_missed":    ( -1.19,   0.00,  -1.39),  # so missed words may belong to another type: "X by Y"
    "untyped_doubt":     ( -1.19,   0.00,  -0.41),  # and an odd spelling has more to be confused with
}
# fmt: on
