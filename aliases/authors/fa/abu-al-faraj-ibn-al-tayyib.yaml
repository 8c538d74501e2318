id: abu-al-faraj-ibn-al-tayyib
name:
  ar: أبو الفرج ابن الطيب
  en: Abu al-Faraj Ibn al-Tayyib
died: 435
prominence: 2
tradition: christian
regions:
  - iraq
aliases:
  full:
    - عبد الله بن الطيب
ids:
  openiti: 0435AbuFarajIbnTayyib
  tdv: ibnut-tayyib-ebul-ferec
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
