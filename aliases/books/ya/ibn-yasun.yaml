- id: al-misbah-li-ma-atama-min-shawahid-al-idah
  name:
    ar: المصباح لما أعتم من شواهد الإيضاح
    en: al-Misbah li-Ma A'tama min Shawahid al-Idah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 774
  relations:
    commentary-on:
      - al-idah-al-adudi
  review:
    status: model-labelled
