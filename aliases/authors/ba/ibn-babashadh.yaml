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
  - work: kahhala
    at: 5/32
    for:
      - name
      - died
  - work: hadiyya
    at: 1/429
    for:
      - name
      - died
  - work: tdv
    at: ibn-babesaz
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
