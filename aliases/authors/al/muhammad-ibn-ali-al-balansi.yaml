id: muhammad-ibn-ali-al-balansi
name:
  ar: محمد بن علي البلنسي
  en: Muhammad ibn Ali al-Balansi
died: 782
prominence: 1
aliases:
  nisba:
    - البلنسي
ids:
  shamela: 3082
  openiti: 0782Balansi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
