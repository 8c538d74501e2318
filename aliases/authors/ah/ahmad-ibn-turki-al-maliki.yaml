id: ahmad-ibn-turki-al-maliki
name:
  ar: أحمد بن تركي المالكي
  en: Ahmad ibn Turki al-Maliki
died: 979
prominence: 1
school: maliki
aliases:
  full:
    - أحمد بن تركي بن أحمد
  nisba:
    - المنشليلي
ids:
  shamela: 2340
  openiti: 0979IbnTurkiMaliki
sources:
  - work: kahhala
    at: 1/180
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
