id: ibn-at
name:
  ar: ابن عات
  en: Ibn At
  translit: Ibn ʻĀt
born: 542
died: 609
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - أحمد بن هارون بن أحمد
  kunya:
    - أبو عمر
  nisba:
    - النفزي
    - الشاطبي
ids:
  tdv: ibn-at
sources:
  - work: kahhala
    at: 2/197
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/89
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-at
    for:
      - name
      - died
review:
  status: model-labelled
