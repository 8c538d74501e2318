id: ibn-hayyan-al-qurtubi
name:
  ar: ابن حيان القرطبي
  en: Ibn Hayyan al-Qurtubi
born: 377
died: 469
prominence: 2
regions:
  - andalus
aliases:
  known-as:
    - ابن حيان
  full:
    - حيان بن خلف بن حسين بن حيان
  kunya:
    - أبو مروان
  nisba:
    - القرطبي
    - الأندلسي
ids:
  shamela: 727
  openiti: 0469IbnHayyanQurtubi
  wikidata: Q2745220
  viaf: "12696782"
  tdv: ibn-hayyan
sources:
  - work: kahhala
    at: 4/88
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/341
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hayyan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
