id: ibrahim-al-tadili
name:
  ar: إبراهيم التادلي
  en: Ibrahim al-Tadili
  translit: Ibrāhīm al-Tādilī
died: 1311
prominence: 2
school: maliki
regions:
  - morocco
aliases:
  full:
    - إبراهيم بن محمد بن عبد القادر
  kunya:
    - أبو إسحاق
  nisba:
    - الحسني
ids:
  tdv: tadeli
sources:
  - work: tdv
    at: tadeli
    for:
      - name
      - died
review:
  status: model-labelled
