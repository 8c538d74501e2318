"""Reading a document into blocks of text, each of which knows its page, note and heading."""
