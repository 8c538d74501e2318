id: muhammad-ibn-ali-al-balansi
name:
  ar: محمد بن علي البلنسي
  en: Muhammad ibn Ali al-Balansi
born: 724
died: 782
prominence: 1
aliases:
  nisba:
    - البلنسي
ids:
  shamela: 3082
  openiti: 0782Balansi
sources:
  - work: kahhala
    at: 10/305
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
