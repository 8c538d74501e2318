author: In a MARC record, says that an added name wrote the work. `aut` and `cre` are MARC's codes.
translator: In TEI, says that a name is the translator's, so that the item is a translation. `trl` is MARC's code.
other: In TEI, is a role that shows that an `author` didn't write the work. Any role that isn't listed is an author's.
collective: Is a uniform title under which a library files several works of one author.
title: Is a `type` of TEI's `title` that holds a title of the work itself, and not a description or a subtitle.
calendar-ah: Is a word of a TEI pointer to the Hijri calendar.
calendar-ce: Is a word of a TEI pointer to the Christian calendar.
calendar-other: Shows that such a pointer is to neither, as in "Hijri-shamsi".
article: Opens a title and is skipped when a catalogue files it.
