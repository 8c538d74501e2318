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
  - work: kahhala
    at: 6/66
    for:
      - name
    says:
      died: 434
  - work: hadiyya
    at: 1/450
    for:
      - name
      - died
  - work: tdv
    at: ibnut-tayyib-ebul-ferec
    for:
      - name
      - died
review:
  status: model-labelled
