id: kisai-al-marwazi
name:
  ar: كسائي المروزي
  en: Kisa'i al-Marwazi
died: after 391
prominence: 2
fields:
  - poet
regions:
  - khurasan
ids:
  tdv: kisai-yi-mervezi
sources:
  - work: tdv
    at: kisai-yi-mervezi
    for:
      - name
review:
  status: model-labelled
