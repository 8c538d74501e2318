id: amin-al-maluf
name:
  ar: أمين المعلوف
  en: Amin al-Ma'luf
born: 1288
died: 1362
prominence: 2
tradition: christian
fields:
  - physician
  - naturalist
regions:
  - syria
  - egypt
aliases:
  full:
    - أمين بن فهد بن أسعد
sources:
  - work: kahhala
    at: 3/12
    for:
      - name
      - born
      - died
review:
  status: model-labelled
