opener: Means "the book of" or "the text of", which cataloguers put before a title or leave out.
lead: May stand before a title without making it another book's.
other-work: After a title, names another book, such as a supplement or an abridgement.
also-called: Opens a second title of the same work.
addition: Ends a title, by introducing a description, what is printed with it or the number of a volume.
no-person: Opens an author's label that stands for no one, or for a body.
