"""Reading a document into blocks of text, each of which knows its page, note and heading.

`opening.open_document` is the way in. It tells the format, and calls its reader: `plain`, `openiti`,
`web` for HTML, `converting` for what pandoc turns into HTML, or `pdf`.
The last three need the `documents` extra.
"""
