id: umar-al-attar-al-dimashqi
name:
  ar: عمر العطار الدمشقي
  en: Umar al-Attar al-Dimashqi
  translit: ʻUmar al-ʻAṭṭār al-Dimashqī
born: 1242
died: 1308
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - عمر بن طه بن أحمد
sources:
  - work: kahhala
    at: 7/286
    for:
      - name
      - born
      - died
review:
  status: model-labelled
