id: ibrahim-al-khawwas
name:
  ar: إبراهيم الخواص
  en: Ibrahim al-Khawwas
  translit: Ibrāhīm al-Khawwāṣ
died: 291
prominence: 2
fields:
  - sufi
aliases:
  full:
    - إبراهيم بن أحمد بن إسماعيل
  kunya:
    - أبو إسحاق
ids:
  tdv: ibrahim-el-havvas
sources:
  - work: kahhala
    at: 1/4
    for:
      - name
      - died
  - work: tdv
    at: ibrahim-el-havvas
    for:
      - name
      - died
review:
  status: model-labelled
