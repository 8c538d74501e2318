id: abu-ishaq-al-iraqi
name:
  ar: أبو إسحاق العراقي
  en: Abu Ishaq al-Iraqi
born: 510
died: 596
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن منصور
  kunya:
    - أبو إسحاق
  nisba:
    - العراقي
    - المصري
sources:
  - work: kahhala
    at: 1/116
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/10
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
