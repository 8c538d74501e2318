query: Heads a column of anything to be matched. In each list of this topic English comes first, and an earlier header wins.
name: Heads names or citations of no stated type.
title: Heads titles.
author: Heads authors. Some databases cut a header at nine letters.
genre: Heads genres or a library's categories.
id: Heads a catalogue's own ids.
type: Heads a column that says whether each row is an author, a book or a genre.
died-ah: Heads years of death in the Hijri calendar.
died: Heads years of death in either calendar.
died-ce: Heads years of death in the Christian calendar.
born-ah: Heads years of birth in the Hijri calendar.
born: Heads years of birth in either calendar.
born-ce: Heads years of birth in the Christian calendar.
date: Heads years that may be of printing, which are used only when asked for.
