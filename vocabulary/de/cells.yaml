ditto:
  - ders.
  - dito
