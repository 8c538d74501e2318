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

- id: diwan-kab-ibn-zuhayr
  name:
    ar: ديوان كعب بن زهير
    en: Diwan Ka'b ibn Zuhayr
    translit: Dīwān Kaʻb ibn Zuhayr
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0026KacbIbnZuhayr.Diwan
  sources:
    - work: openiti
      at: 0026KacbIbnZuhayr.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
