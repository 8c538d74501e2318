id: al-bakharzi
name:
  ar: الباخرزي
  en: al-Bakharzi
died: 467
prominence: 2
aliases:
  full:
    - علي بن الحسن بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الباخرزي
ids:
  shamela: 670
  openiti: 0467IbnHasanBakharzi
  wikidata: Q3334439
  viaf: "24589217"
  tdv: baharzi-ali-b-hasan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
