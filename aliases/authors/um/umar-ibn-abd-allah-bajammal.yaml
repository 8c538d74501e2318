id: umar-ibn-abd-allah-bajammal
name:
  ar: عمر بن عبد الله باجمال
  en: Umar ibn Abd Allah Bajammal
born: 857
died: 916
prominence: 1
fields:
  - jurist
  - sufi
regions:
  - yemen
aliases:
  full:
    - عمر بن عبد الله
sources:
  - work: kahhala
    at: 7/293
    for:
      - name
      - born
      - died
review:
  status: model-labelled
