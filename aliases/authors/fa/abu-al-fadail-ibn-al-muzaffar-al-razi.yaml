id: abu-al-fadail-ibn-al-muzaffar-al-razi
name:
  ar: أبو الفضائل ابن المظفر الرازي
  en: Abu al-Fada'il Ibn al-Muzaffar al-Razi
died: after 630
prominence: 1
school: hanafi
aliases:
  full:
    - أحمد بن محمد
  laqab:
    - بدر الدين
  nisba:
    - الرازي
ids:
  shamela: 526
  openiti: 0630IbnMuhammadBadrDinRazi
sources:
  - work: kahhala
    at: 2/158
    for:
      - school
    says:
      died: 631
  - work: hadiyya
    at: 1/92
    for:
      - school
    says:
      died: about 631
review:
  status: model-labelled
