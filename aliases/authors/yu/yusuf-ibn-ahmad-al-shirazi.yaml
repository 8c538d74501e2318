id: yusuf-ibn-ahmad-al-shirazi
name:
  ar: يوسف بن أحمد الشيرازي
  en: Yusuf ibn Ahmad al-Shirazi
  translit: Yūsuf ibn Aḥmad al-Shīrāzī
born: 529
died: 585
prominence: 1
fields:
  - traditionist
  - sufi
regions:
  - iraq
aliases:
  full:
    - يوسف بن أحمد بن إبراهيم
  kunya:
    - أبو يعقوب
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/269
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/553
    for:
      - name
      - born
      - died
review:
  status: model-labelled
