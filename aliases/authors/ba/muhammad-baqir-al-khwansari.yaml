id: muhammad-baqir-al-khwansari
name:
  ar: محمد باقر الخوانساري
  en: Muhammad Baqir al-Khwansari
died: 1313
prominence: 2
tradition: twelver
regions:
  - iran
ids:
  tdv: hansari-muhammed-bakir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
