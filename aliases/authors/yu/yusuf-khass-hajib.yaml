id: yusuf-khass-hajib
name:
  ar: يوسف خاص حاجب
  en: Yusuf Khass Hajib
  translit: Yūsuf Khāṣṣ Ḥājib
died: after 462
prominence: 3
fields:
  - poet
regions:
  - central-asia
aliases:
  nisba:
    - البلاساغوني
  regional:
    - Yusuf Has Hacib
ids:
  tdv: yusuf-has-hacib
sources:
  - work: tdv
    at: yusuf-has-hacib
    for:
      - name
review:
  status: model-labelled
