died:
  - gest.
  - gestorben
  - starb

born:
  - geb.
  - geboren

about:
  - um

after:
  - nach

before:
  - vor

or:
  - oder

common-era:
  - n. Chr.

century:
  - Jh.
  - Jahrhundert
