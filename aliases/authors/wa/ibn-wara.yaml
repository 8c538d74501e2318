id: ibn-wara
name:
  ar: ابن وارة
  en: Ibn Wara
  translit: Ibn Wārah
died: 270
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن مسلم بن عثمان
  kunya:
    - أبو عبد الله
  nisba:
    - الرازي
ids:
  tdv: ibn-vare
sources:
  - work: kahhala
    at: 12/21
    for:
      - name
      - died
  - work: hadiyya
    at: 2/18
    for:
      - name
      - died
  - work: tdv
    at: ibn-vare
    for:
      - name
      - died
review:
  status: model-labelled
