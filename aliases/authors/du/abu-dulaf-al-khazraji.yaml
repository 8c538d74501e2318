id: abu-dulaf-al-khazraji
name:
  ar: أبو دلف الخزرجي
  en: Abu Dulaf al-Khazraji
  translit: Abū Dulaf al-Khazrajī
died: about 390
prominence: 2
fields:
  - traveller
  - poet
aliases:
  full:
    - مسعر بن مهلهل
  nisba:
    - الينبوعي
ids:
  openiti: 0375AbuDulafYanbuci
  tdv: misar-b-muhelhil
sources:
  - work: tdv
    at: misar-b-muhelhil
    for:
      - name
  - work: openiti
    at: 0375AbuDulafYanbuci
    for:
      - name
review:
  status: model-labelled
