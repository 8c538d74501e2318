id: ibn-tayfur
name:
  ar: ابن طيفور
  en: Ibn Tayfur
born: 204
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
  - work: kahhala
    at: 1/256
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/51
    for:
      - name
      - died
  - work: zirikli
    at: ابن طيفور
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-tahir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
