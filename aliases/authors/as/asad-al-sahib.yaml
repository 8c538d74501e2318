id: asad-al-sahib
name:
  ar: أسعد الصاحب
  en: As'ad al-Sahib
born: 1271
died: 1347
prominence: 2
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أسعد بن محمود
  nisba:
    - النقشبندي
sources:
  - work: kahhala
    at: 2/248
    for:
      - name
      - born
      - died
review:
  status: model-labelled
