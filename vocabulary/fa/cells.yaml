ditto:
  - همو
