id: abu-umar-al-jarmi
name:
  ar: أبو عمر الجرمي
  en: Abu Umar al-Jarmi
  translit: Abū ʻUmar al-Jarmī
died: 225
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - صالح بن إسحاق
  nisba:
    - البصري
ids:
  tdv: cermi
sources:
  - work: kahhala
    at: 5/3
    for:
      - name
      - died
  - work: hadiyya
    at: 1/422
    for:
      - name
      - died
  - work: tdv
    at: cermi
    for:
      - name
      - died
review:
  status: model-labelled
