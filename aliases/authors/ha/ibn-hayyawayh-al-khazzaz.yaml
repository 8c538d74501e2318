id: ibn-hayyawayh-al-khazzaz
name:
  ar: ابن حيويه الخزاز
  en: Ibn Hayyawayh al-Khazzaz
died: 382
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن العباس بن محمد بن زكريا
  kunya:
    - أبو عمر
  nisba:
    - الخزاز
ids:
  shamela: 2248
  openiti: 0383IbnHayawayhKhazzaz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
