id: abu-ishaq-al-ghazzi
name:
  ar: أبو إسحاق الغزي
  en: Abu Ishaq al-Ghazzi
  translit: Abū Isḥāq al-Ghazzī
born: 441
died: 524
prominence: 2
fields:
  - poet
aliases:
  full:
    - إبراهيم بن يحيى بن عثمان
  nisba:
    - الكلبي
    - الأشهبي
sources:
  - work: kahhala
    at: 1/126
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/9
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_170568112
    for:
      - name
review:
  status: model-labelled
