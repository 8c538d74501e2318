id: khamis-al-hawzi
name:
  ar: خميس الحوزي
  en: Khamis al-Hawzi
born: 442
died: 510
prominence: 1
regions:
  - iraq
aliases:
  full:
    - خميس بن علي بن أحمد
  kunya:
    - أبو الكرم
  nisba:
    - الحوزي
    - الواسطي
ids:
  shamela: 1440
sources:
  - work: kahhala
    at: 4/130
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
