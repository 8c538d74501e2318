id: abd-al-salam-al-shatti
name:
  ar: عبد السلام الشطي
  en: Abd al-Salam al-Shatti
  translit: ʻAbd al-Salām al-Shaṭṭī
born: 1256
died: 1295
prominence: 1
school: hanbali
regions:
  - syria
aliases:
  full:
    - عبد السلام بن عبد الرحمن بن مصطفى
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 5/226
    for:
      - name
      - born
      - died
review:
  status: model-labelled
