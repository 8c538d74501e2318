died:
  - m.
  - mort

born:
  - né

active:
  - actif

about:
  - vers

after:
  - après

before:
  - avant

or:
  - ou

century:
  - siècle

filler:
  - en
