id: abu-ishaq-al-ziyadi
name:
  ar: أبو إسحاق الزيادي
  en: Abu Ishaq al-Ziyadi
  translit: Abū Isḥāq al-Ziyādī
died: 249
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن سفيان بن سليمان
sources:
  - work: kahhala
    at: 1/34
    for:
      - name
      - died
review:
  status: model-labelled
