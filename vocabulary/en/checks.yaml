doubting:
  - attributed to
  - ascribed to
