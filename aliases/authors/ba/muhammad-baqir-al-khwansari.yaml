id: muhammad-baqir-al-khwansari
name:
  ar: محمد باقر الخوانساري
  en: Muhammad Baqir al-Khwansari
born: 1226
died: 1313
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - محمد باقر بن زين العابدين
ids:
  tdv: hansari-muhammed-bakir
sources:
  - work: kahhala
    at: 9/87
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: hansari-muhammed-bakir
    for:
      - name
      - died
review:
  status: model-labelled
