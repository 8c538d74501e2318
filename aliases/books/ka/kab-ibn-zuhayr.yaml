- id: banat-suad
  name:
    ar: بانت سعاد
    en: Banat Su'ad
    translit: Bānat Suʻād
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - قصيدة بانت سعاد
      - بردة كعب بن زهير
    english-gloss:
      - Su'ad Has Departed
      - Su'ad Is Gone
  sources:
    - work: kashf
      at: 2/1329
      for:
        - author
    - work: fihrist
      at: work_21177
      for:
        - author
  review:
    status: model-labelled
