doubting: Begins a phrase, in a title or a note, that doubts who wrote a book.
house: Begins a publisher's name, and is often left off it.
