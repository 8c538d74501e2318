anonymous:
  - anonymous
  - anon.
  - unknown
  - unknown author
collective:
  - various
  - various authors
  - multiple authors
