keyboard: Is a row of the language's keyboard, from the top, with a space between keys. Rows of different languages match key for key.
ocr: Is a word as text recognition misreads it, then a space, then the word that was printed.
file-ending: Ends a file's name, after the full stop.
download: Stands before or after a title on a download page or in a file's name, and is no part of it.
