ditto:
  - a.mlf.
  - aynı
