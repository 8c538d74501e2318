id: abu-bakr-al-naqqash
name:
  ar: أبو بكر النقاش
  en: Abu Bakr al-Naqqash
  translit: Abū Bakr al-Naqqāsh
born: 266
died: 351
prominence: 2
fields:
  - exegete
  - reciter
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسن بن محمد بن زياد
  nisba:
    - الموصلي
    - البغدادي
ids:
  tdv: nakkas-muhammed-b-hasan
sources:
  - work: kahhala
    at: 9/214
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/44
    for:
      - name
      - born
      - died
  - work: tdv
    at: nakkas-muhammed-b-hasan
    for:
      - name
      - born
      - died
review:
  status: model-labelled
