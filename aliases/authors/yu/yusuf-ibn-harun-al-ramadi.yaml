id: yusuf-ibn-harun-al-ramadi
name:
  ar: يوسف بن هارون الرمادي
  en: Yusuf ibn Harun al-Ramadi
  translit: Yūsuf ibn Hārūn al-Ramādī
died: 403
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - يوسف بن هارون
  kunya:
    - أبو عمر
  nisba:
    - الكندي
    - القرطبي
ids:
  tdv: remadi
sources:
  - work: kahhala
    at: 13/340
    for:
      - name
      - died
  - work: tdv
    at: remadi
    for:
      - name
      - died
review:
  status: model-labelled
