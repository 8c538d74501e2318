id: abu-ishaq-al-mustamli
name:
  ar: أبو إسحاق المستملي
  en: Abu Ishaq al-Mustamli
died: 376
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن أحمد بن إبراهيم بن داود
  kunya:
    - أبو إسحاق
  nisba:
    - البخاري
    - البلخي
sources:
  - work: kahhala
    at: 1/3
    for:
      - name
      - died
  - work: hadiyya
    at: 1/6
    for:
      - name
      - died
review:
  status: model-labelled
