id: shaykhan-al-saqqaf
name:
  ar: شيخان السقاف
  en: Shaykhan al-Saqqaf
born: 1248
died: 1313
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - شيخان بن علي بن هاشم
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 4/312
    for:
      - name
      - born
      - died
review:
  status: model-labelled
