edition: After a dash or in brackets, opens a statement of edition that more words follow.
edition-or-alone: Opens a statement of edition, or is the whole of one.
edition-alone: Is a statement of edition only if nothing follows it.
edition-number: Stands directly before or after the number of an edition.
edition-lead: May stand before a statement of edition.
no-edition: Opens as a statement of edition does, and is part of a title.
run-on-edition: Opens a statement of edition even with no dash before it, if more follows.
run-on-collection: Does so too, and may be the start of a longer word.
run-on-alone: Is a statement of edition at the very end of a title.
recension: Opens the name of a recension with no dash before it, unless it follows a preposition.
preposition: Shows that the next word is a plain noun.
part: Opens the name of a part of a work, even if the author's name follows.
by: Stands between a title and its author.
rank: A title that a suffix and an author's label may have or lack and still name one person.
doctor: An academic title that is abbreviated before a name, and is no part of it.
century: Is Shamela's label for a year of death of which only the century is known.
