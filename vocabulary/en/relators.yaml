author:
  - author
  - joint author
  - co-author
  - creator
  - aut
  - cre
