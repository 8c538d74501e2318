id: al-bunasi
name:
  ar: البونسي
  en: al-Bunasi
died: 651
prominence: 1
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن علي بن أحمد
  kunya:
    - أبو إسحاق
  nisba:
    - الفهري
    - الشريشي
ids:
  shamela: 2664
  openiti: 0651Bunasi
sources:
  - work: kahhala
    at: 1/63
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
