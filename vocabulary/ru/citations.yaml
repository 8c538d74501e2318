see:
  - см.

volume:
  - т.
  - том

page:
  - с.
  - стр.
