id: musa-jar-allah
name:
  ar: موسى جار الله
  en: Musa Jar Allah
born: 1295
died: 1369
prominence: 2
regions:
  - europe
aliases:
  full:
    - موسى بن جار الله
  regional:
    - Musa Bigiev
sources:
  - work: kahhala
    at: 13/36
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
