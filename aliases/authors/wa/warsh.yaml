id: warsh
name:
  ar: ورش
  en: Warsh
  translit: Warsh
born: 110
died: 197
prominence: 4
fields:
  - reciter
regions:
  - egypt
teachers:
  - nafi-al-madani
aliases:
  full:
    - عثمان بن سعيد
  nisba:
    - المصري
ids:
  tdv: vers
sources:
  - work: tdv
    at: vers
    for:
      - name
      - born
      - died
review:
  status: model-labelled
