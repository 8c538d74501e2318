id: ibn-al-durays
name:
  ar: ابن الضريس
  en: Ibn al-Durays
born: 200
died: 294
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن أيوب بن يحيى بن الضريس
  kunya:
    - أبو عبد الله
  nisba:
    - البجلي
    - الرازي
ids:
  shamela: 387
  openiti: 0294IbnDurays
sources:
  - work: kahhala
    at: 9/83
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/21
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
