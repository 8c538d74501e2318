id: abu-al-mawahib-al-hanbali
name:
  ar: أبو المواهب الحنبلي
  en: Abu al-Mawahib al-Hanbali
born: 1044
died: 1126
prominence: 1
school: hanbali
aliases:
  full:
    - محمد بن عبد الباقي
  nisba:
    - البعلي
    - الدمشقي
ids:
  shamela: 668
  openiti: 1126MuhammadHanbali
sources:
  - work: kahhala
    at: 10/123
    for:
      - born
      - died
  - work: hadiyya
    at: 2/312
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
