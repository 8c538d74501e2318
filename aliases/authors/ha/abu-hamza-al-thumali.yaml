id: abu-hamza-al-thumali
name:
  ar: أبو حمزة الثمالي
  en: Abu Hamza al-Thumali
  translit: Abū Ḥamzah al-Thumālī
died: 150
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - ثابت بن دينار
  nisba:
    - الكوفي
ids:
  openiti: 0148AbuHamzaThumali
sources:
  - work: kahhala
    at: 3/100
    for:
      - name
      - died
  - work: hadiyya
    at: 1/246
    for:
      - name
      - died
  - work: openiti
    at: 0148AbuHamzaThumali
    for:
      - name
review:
  status: model-labelled
