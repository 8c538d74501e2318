id: al-ghuzuli
name:
  ar: الغزولي
  en: al-Ghuzuli
died: 815
prominence: 1
aliases:
  full:
    - علي بن عبد الله
  nisba:
    - البهائي
    - الدمشقي
ids:
  shamela: 1164
  openiti: 0815Ghuzuli
sources:
  - work: kahhala
    at: 7/132
    for:
      - name
      - died
  - work: hadiyya
    at: 1/729
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
