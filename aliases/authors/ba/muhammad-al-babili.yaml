id: muhammad-al-babili
name:
  ar: محمد البابلي
  en: Muhammad al-Babili
born: 1313
died: 1368
prominence: 1
regions:
  - egypt
aliases:
  nisba:
    - البابلي
sources:
  - work: kahhala
    at: 9/84
    for:
      - name
      - born
      - died
review:
  status: model-labelled
