id: burhan-al-din-al-abnasi
name:
  ar: برهان الدين الأبناسي
  en: Burhan al-Din al-Abnasi
born: 725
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
  - work: kahhala
    at: 1/117
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/19
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
