id: ibn-hayyan-al-qurtubi
name:
  ar: ابن حيان القرطبي
  en: Ibn Hayyan al-Qurtubi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
