id: abu-muadh-al-nahwi
name:
  ar: أبو معاذ النحوي
  en: Abu Mu'adh al-Nahwi
died: 211
prominence: 1
fields:
  - grammarian
regions:
  - khurasan
aliases:
  full:
    - الفضل بن خالد
  kunya:
    - أبو معاذ
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 8/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/818
    for:
      - name
      - died
review:
  status: model-labelled
