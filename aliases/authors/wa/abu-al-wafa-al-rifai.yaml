id: abu-al-wafa-al-rifai
name:
  ar: أبو الوفاء الرفاعي
  en: Abu al-Wafa al-Rifa'i
  translit: Abū al-Wafāʼ al-Rifāʻī
born: 1179
died: 1264
prominence: 2
fields:
  - sufi
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن عمر
  nisba:
    - الحلبي
ids:
  tdv: seyh-vefa-er-rifai
sources:
  - work: kahhala
    at: 11/254
    for:
      - name
      - born
      - died
  - work: tdv
    at: seyh-vefa-er-rifai
    for:
      - name
      - died
review:
  status: model-labelled
