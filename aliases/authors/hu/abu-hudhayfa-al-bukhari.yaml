id: abu-hudhayfa-al-bukhari
name:
  ar: أبو حذيفة البخاري
  en: Abu Hudhayfa al-Bukhari
  translit: Abū Ḥudhayfah al-Bukhārī
died: 206
prominence: 2
fields:
  - historian
regions:
  - central-asia
aliases:
  full:
    - إسحاق بن بشر بن محمد
ids:
  tdv: ebu-huzeyfe-el-buhari
sources:
  - work: tdv
    at: ebu-huzeyfe-el-buhari
    for:
      - name
      - died
review:
  status: model-labelled
