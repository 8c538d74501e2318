died:
  - w.
  - wafat

born:
  - lahir

about:
  - sekitar

after:
  - setelah

before:
  - sebelum

or:
  - atau

hijri:
  - Hijriah
  - Hijriyah

common-era:
  - M
  - Masehi

century:
  - abad

filler:
  - tahun
  - th.
