id: yusuf-khass-hajib
name:
  ar: يوسف خاص حاجب
  en: Yusuf Khass Hajib
  translit: Yūsuf Khāṣṣ Ḥājib
died: after 462
prominence: 3
regions:
  - central-asia
aliases:
  nisba:
    - البلاساغوني
  regional:
    - Yusuf Has Hacib
review:
  status: model-labelled
