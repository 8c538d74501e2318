id: ihsan-abbas
name:
  ar: إحسان عباس
  en: Ihsan Abbas
  translit: Iḥsān ʻAbbās
born: 1339
died: 1424
prominence: 3
fields:
  - litterateur
regions:
  - syria
ids:
  shamela: 89
  openiti: 1424IhsanCabbas
  wikidata: Q12181927
  tdv: ihsan-abbas
sources:
  - work: tdv
    at: ihsan-abbas
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
