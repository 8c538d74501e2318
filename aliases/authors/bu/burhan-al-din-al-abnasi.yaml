id: burhan-al-din-al-abnasi
name:
  ar: برهان الدين الأبناسي
  en: Burhan al-Din al-Abnasi
died: 802
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن موسى بن أيوب
  kunya:
    - أبو إسحاق
  nisba:
    - الأبناسي
ids:
  shamela: 1048
  openiti: 0802IbnMusaAbnasi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
