common-era:
  - ء
