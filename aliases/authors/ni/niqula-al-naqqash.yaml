id: niqula-al-naqqash
name:
  ar: نقولا النقاش
  en: Niqula al-Naqqash
born: 1240
died: 1312
prominence: 1
tradition: christian
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - نقولا بن إلياس
sources:
  - work: kahhala
    at: 13/115
    for:
      - name
      - born
      - died
review:
  status: model-labelled
