anonymous: A catalogue's whole label for an author who is not given or not known.
collective: A catalogue's whole label for a book that has no single author.
