opener:
  - kitab
  - matn

no-person:
  - anonymous
  - unknown
  - various
