id: ibn-fil
name:
  ar: ابن فيل
  en: Ibn Fil
died: 311
prominence: 1
aliases:
  full:
    - الحسن بن أحمد بن إبراهيم بن فيل
  kunya:
    - أبو طاهر
  nisba:
    - البالسي
ids:
  shamela: 1883
  openiti: 0311IbnFilBalisi
sources:
  - work: kahhala
    at: 3/196
    for:
      - name
    says:
      died: 310
  - work: shamela
    for:
      - died
review:
  status: model-labelled
