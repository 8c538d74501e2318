id: ibn-shanabudh
name:
  ar: ابن شنبوذ
  en: Ibn Shanabudh
  translit: Ibn Shanabūdh
died: 328
prominence: 2
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن أيوب
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: ibn-senebuz
sources:
  - work: kahhala
    at: 8/236
    for:
      - name
      - died
  - work: hadiyya
    at: 2/34
    for:
      - name
      - died
  - work: tdv
    at: ibn-senebuz
    for:
      - name
      - died
review:
  status: model-labelled
