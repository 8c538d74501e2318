"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-10.45, -10.42,  -9.06),  # any candidate, against the chance that none is meant
    "query_share":       (  1.95,   2.85,   2.18),  # share of the query's information that it explains
    "information":       (  2.34,   3.19,   1.98),  # how much that is: three rare words say more than one
    "rarest":            (  6.15,   4.75,   5.62),  # the rarest word that it explains
    "complete":          (  0.03,   0.27,   0.00),  # it explains every one of several words
    "missed":            ( -1.12,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -0.04,  -0.04,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,  -0.28),  # those that no name has at all
    "missed_person":     (  0.00,  -0.89,  -1.36),  # those that look like a person: the wrong author
    "missed_wrapper":    ( -2.74,  -2.81,  -2.52),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.55,  -0.20,  -0.39),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.53,   0.00),  # the query ends with one
    "missed_by_record":  ( -1.70,  -3.45,  -0.74),  # missed words, though a record lists its names
    "missed_in_long":    (  0.44,  -0.12,  -0.23),  # missed words in a long query, such as a full name
    "clash":             ( -1.74,  -0.37,  -0.82),  # the query has one word where its name has another
    "lone_word":         (  0.00,  -0.75,   0.00),  # the same, and they share only one word
    "doubt":             ( -0.04,   0.00,   0.00),  # unusual spellings and slips
    "name_share":        (  5.16,   2.26,   4.58),  # share of its name that the query has
    "name_left":         (  0.00,   0.00,  -0.13),  # how much of its name is left over
    "whole":             (  1.09,   1.99,   1.37),  # the query is its name, and no more
    "whole_record":      (  2.22,   1.61,   1.67),  # the same, for a name in a record
    "exact":             (  0.33,   0.12,   1.37),  # the same, letter for letter after folding
    "part":              ( -5.13,  -3.40,  -3.40),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -2.06,   0.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.78,  -4.28,  -2.78),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.35,   0.57),  # the query is the opening of a long title
    "extended":          (  1.43,   2.62,   0.65),  # its whole name opens a longer query
    "extended_at_break": (  0.00,   2.37,   0.66),  # and a subtitle follows: "X fi …"
    "run":               (  0.23,   0.42,   0.00),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.22,   0.00,   0.00),  # the words come in another order
    "disorder_plain":    ( -1.48,  -0.64,  -0.80),  # and no comma says that the name is inverted
    "ibn_added":         ( -4.47,  -3.86,  -3.57),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.21,  -2.23,  -2.22),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.17,   0.12,   0.12),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.04,  -1.38,  -1.38),  # X is not: a son or a father is meant
    "label_in_long":     (  1.03,   0.43,   0.60),  # a full name holds the whole of a row's short label
    "name_inside":       (  0.00,   0.00,   0.00),  # a longer query holds a famous and telling name
    "article_added":     ( -0.87,  -0.88,  -0.77),  # "al-X" asked, and this is X
    "breaks_agree":      (  0.57,   0.83,   0.57),  # both have "fi" or a pause before the same word
    "honorific":         (  0.13,   0.75,   1.84),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.90,  -1.11,  -0.25),  # words found only in its other names
    "author":            (  0.63,   0.88,   0.63),  # words that name its author
    "author_minor":      ( -2.47,  -3.66,  -2.47),  # those that are only a nisba or a father of the author
    "author_and_whole":  (  0.49,   0.75,   0.49),  # its author and its title's opening, and no more
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-11.00,  -6.19,  -7.28),  # the stated death year is wrong
    "record":            ( -3.80,  -3.23,  -1.68),  # it has a record
    "prominence":        (  1.41,   2.22,   2.46),  # its prominence
    "prominence_alone":  (  2.06,   1.57,   1.95),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.26,   0.62,   1.21),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.26),  # a row with no record and no death year
    "untyped":           (  0.00,   0.00,  -2.48),  # the caller gave no type
    "untyped_missed":    ( -1.19,   0.00,  -1.38),  # so missed words may belong to another type: "X by Y"
    "untyped_doubt":     ( -1.21,   0.00,  -0.44),  # and an odd spelling has more to be confused with
}
# fmt: on
