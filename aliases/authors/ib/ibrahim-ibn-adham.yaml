id: ibrahim-ibn-adham
name:
  ar: إبراهيم بن أدهم
  en: Ibrahim ibn Adham
  translit: Ibrāhīm ibn Adham
died: 161 or 162
prominence: 4
regions:
  - syria
aliases:
  kunya:
    - أبو إسحاق
  nisba:
    - البلخي
ids:
  tdv: ibrahim-b-edhem
review:
  status: model-labelled
