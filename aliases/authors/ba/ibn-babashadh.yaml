id: ibn-babashadh
name:
  ar: ابن بابشاذ
  en: Ibn Babashadh
died: 469
prominence: 2
regions:
  - egypt
aliases:
  full:
    - طاهر بن أحمد بن بابشاذ
  kunya:
    - أبو الحسن
  nisba:
    - المصري
ids:
  shamela: 2898
  openiti: 0469IbnBabshadh
  tdv: ibn-babesaz
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
