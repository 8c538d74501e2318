opener:
  - kitab
  - matn

subject:
  - fi
  - fī

no-person:
  - anonymous
  - unknown
  - various
