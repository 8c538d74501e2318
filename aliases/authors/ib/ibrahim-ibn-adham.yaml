id: ibrahim-ibn-adham
name:
  ar: إبراهيم بن أدهم
  en: Ibrahim ibn Adham
  translit: Ibrāhīm ibn Adham
died: 161 or 162
prominence: 4
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - إبراهيم بن أدهم بن منصور
  kunya:
    - أبو إسحاق
  nisba:
    - البلخي
ids:
  tdv: ibrahim-b-edhem
sources:
  - work: taqrib
    at: "144"
    for:
      - name
      - aliases
    says:
      died: 162
  - work: tdv
    at: ibrahim-b-edhem
    for:
      - name
    says:
      died: 161
review:
  status: model-labelled
