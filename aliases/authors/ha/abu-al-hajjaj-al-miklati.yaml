id: abu-al-hajjaj-al-miklati
name:
  ar: أبو الحجاج المكلاتي
  en: Abu al-Hajjaj al-Miklati
died: 626
prominence: 2
fields:
  - theologian
regions:
  - morocco
aliases:
  known-as:
    - المكلاتي
  full:
    - يوسف بن محمد
  nisba:
    - الفاسي
ids:
  tdv: miklati
sources:
  - work: tdv
    at: miklati
    for:
      - name
      - died
review:
  status: model-labelled
