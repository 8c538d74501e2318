ditto:
  - sda
  - s.d.a.
