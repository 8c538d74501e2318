"""What each piece of evidence is worth, in log odds. `python -m bench.fit` rewrites the numbers."""

COLUMNS = ("author", "book", "genre")

# fmt: off
WEIGHTS = {
    "base":              (-10.43, -10.39,  -8.91),  # any candidate, against the chance that none is meant
    "query_share":       (  1.90,   2.81,   2.13),  # share of the query's information that it explains
    "information":       (  2.35,   3.16,   1.98),  # how much that is: three rare words say more than one
    "rarest":            (  6.16,   4.78,   5.60),  # the rarest word that it explains
    "complete":          (  0.03,   0.28,   0.00),  # it explains every one of several words
    "missed":            ( -1.14,   0.00,   0.00),  # words that it can't explain
    "missed_rarest":     ( -0.04,  -0.04,   0.00),  # the rarest of them
    "missed_unknown":    (  0.00,   0.00,  -0.27),  # those that no name has at all
    "missed_person":     (  0.00,  -0.88,  -1.35),  # those that look like a person: the wrong author
    "missed_wrapper":    ( -2.74,  -2.80,  -2.46),  # "Sharh X" asked, and this is X
    "missed_first":      ( -0.55,  -0.20,  -0.41),  # the query opens with a word that it lacks
    "missed_last":       (  0.00,  -1.54,   0.00),  # the query ends with one
    "missed_by_record":  ( -1.69,  -3.46,  -0.73),  # missed words, though a record lists its names
    "missed_in_long":    (  0.44,  -0.13,  -0.22),  # missed words in a long query, such as a full name
    "clash":             ( -1.74,  -0.38,  -0.86),  # the query has one word where its name has another
    "lone_word":         (  0.00,  -0.76,   0.00),  # the same, and they share only one word
    "doubt":             ( -0.07,   0.00,   0.00),  # unusual spellings and slips
    "name_share":        (  5.15,   2.26,   4.49),  # share of its name that the query has
    "name_left":         (  0.00,   0.00,  -0.22),  # how much of its name is left over
    "whole":             (  1.10,   1.99,   1.39),  # the query is its name, and no more
    "whole_record":      (  2.22,   1.62,   1.68),  # the same, for a name in a record
    "exact":             (  0.34,   0.12,   1.35),  # the same, letter for letter after folding
    "part":              ( -5.15,  -3.38,  -3.38),  # only a kunya, laqab or nisba fits
    "head_left":         (  0.00,  -2.06,   0.00),  # its name opens with a word that the query lacks
    "wrapper_left":      ( -2.76,  -4.27,  -2.76),  # X asked, and this is "Sharh X"
    "clipped":           (  0.00,   1.35,   0.56),  # the query is the opening of a long title
    "extended":          (  1.44,   2.63,   0.68),  # its whole name opens a longer query
    "extended_at_break": (  0.00,   2.38,   0.66),  # and a subtitle follows: "X fi …"
    "run":               (  0.23,   0.43,   0.00),  # neighbouring words stay together
    "gaps":              (  0.00,   0.00,   0.00),  # the query skips words inside the name
    "disorder":          ( -0.23,   0.00,   0.00),  # the words come in another order
    "disorder_plain":    ( -1.48,  -0.64,  -0.79),  # and no comma says that the name is inverted
    "ibn_added":         ( -4.46,  -3.85,  -3.51),  # "Ibn X" asked, and this is X
    "ibn_dropped":       ( -3.20,  -2.21,  -2.19),  # X asked, and this is "Ibn X"
    "given_agrees":      (  0.17,   0.12,   0.12),  # in "X ibn Y", X is the person's given name
    "given_conflicts":   ( -2.05,  -1.37,  -1.37),  # X is not: a son or a father is meant
    "label_in_long":     (  1.03,   0.43,   0.60),  # a full name holds the whole of a row's short label
    "name_inside":       (  0.00,   0.00,   0.00),  # a longer query holds a famous and telling name
    "article_added":     ( -0.86,  -0.88,  -0.77),  # "al-X" asked, and this is X
    "breaks_agree":      (  0.56,   0.82,   0.56),  # both have "fi" or a pause before the same word
    "honorific":         (  0.16,   0.80,   1.83),  # its name has the honorific too: "al-Qadi X"
    "other_names":       (  0.91,  -1.08,  -0.22),  # words found only in its other names
    "author":            (  0.64,   0.90,   0.64),  # words that name its author
    "author_minor":      ( -2.45,  -3.66,  -2.45),  # those that are only a nisba or a father of the author
    "author_and_whole":  (  0.48,   0.75,   0.48),  # its author and its title's opening, and no more
    "date_agrees":       (  3.00,   3.00,   3.00),  # the stated death year is right
    "date_conflicts":    (-11.05,  -6.22,  -7.12),  # the stated death year is wrong
    "record":            ( -3.81,  -3.23,  -1.70),  # it has a record
    "prominence":        (  1.42,   2.22,   2.43),  # its prominence
    "prominence_alone":  (  2.06,   1.58,   1.95),  # its prominence, when a word or two is all there is
    "author_prominence": (  0.00,   0.00,   0.00),  # its author's prominence
    "bulk":              (  2.26,   0.62,   1.19),  # an author's number of books, or a book's length
    "undated":           ( -1.50,  -1.50,  -1.24),  # a row with no record and no death year
    "untyped":           (  0.00,   0.00,  -2.48),  # the caller gave no type
    "untyped_missed":    ( -1.19,   0.00,  -1.35),  # so missed words may belong to another type: "X by Y"
    "untyped_doubt":     ( -1.23,   0.00,  -0.43),  # and an odd spelling has more to be confused with
}
# fmt: on
