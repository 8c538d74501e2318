id: abu-al-kalam-azad
name:
  ar: أبو الكلام آزاد
  en: Abu al-Kalam Azad
  translit: Abū al-Kalām Āzād
born: 1306
died: 1377
prominence: 3
fields:
  - exegete
  - thinker
regions:
  - south-asia
ids:
  tdv: ebul-kelam-azad
sources:
  - work: kahhala
    at: 8/145
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-kelam-azad
    for:
      - name
review:
  status: model-labelled
