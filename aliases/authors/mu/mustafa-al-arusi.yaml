id: mustafa-al-arusi
name:
  ar: مصطفى العروسي
  en: Mustafa al-Arusi
  translit: Muṣṭafá al-ʻArūsī
born: 1213
died: 1293
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - مصطفى بن محمد بن أحمد
sources:
  - work: kahhala
    at: 12/274
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/459
    for:
      - name
      - died
review:
  status: model-labelled
