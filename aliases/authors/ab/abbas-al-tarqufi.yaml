id: abbas-al-tarqufi
name:
  ar: عباس الترقفي
  en: Abbas al-Tarqufi
died: 267
prominence: 1
aliases:
  full:
    - عباس بن عبد الله بن أبي عيسى
  kunya:
    - أبو محمد
  nisba:
    - الترقفي
    - الباكسائي
ids:
  shamela: 2259
  openiti: 0267IbnCabdAllahTarqufi
sources:
  - work: taqrib
    at: "3172"
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
