id: ibn-tayfur
name:
  ar: ابن طيفور
  en: Ibn Tayfur
died: 280
prominence: 2
aliases:
  known-as:
    - ابن أبي طاهر طيفور
  full:
    - أحمد بن أبي طاهر طيفور
  kunya:
    - أبو الفضل
  nisba:
    - البغدادي
ids:
  shamela: 806
  openiti: 0280IbnTayfur
  wikidata: Q5984161
  viaf: "71674355"
  tdv: ibn-ebu-tahir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
