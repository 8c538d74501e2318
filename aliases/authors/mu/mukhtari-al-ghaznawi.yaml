id: mukhtari-al-ghaznawi
name:
  ar: مختاري الغزنوي
  en: Mukhtari al-Ghaznawi
  translit: Mukhtārī al-Ghaznawī
died: 6th century
prominence: 2
fields:
  - poet
aliases:
  full:
    - عثمان بن عمر
ids:
  tdv: muhtari
sources:
  - work: tdv
    at: muhtari
    for:
      - name
review:
  status: model-labelled
