id: ibn-hamakan
name:
  ar: ابن حمكان
  en: Ibn Hamakan
died: 405
prominence: 1
school: shafii
aliases:
  full:
    - الحسن بن الحسين بن حمكان
  kunya:
    - أبو علي
  nisba:
    - الهمذاني
ids:
  shamela: 1857
  openiti: 0405IbnHusaynHamadhani
sources:
  - work: kahhala
    at: 3/218
    for:
      - name
      - died
  - work: hadiyya
    at: 1/274
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
