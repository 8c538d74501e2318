- id: hulul-al-taab-wa-al-alam
  name:
    ar: حلول التعب والآلام
    en: Hulul al-Ta'ab wa-l-Alam
  genres:
    - history
  prominence: 1
  aliases:
    full-title:
      - حلول التعب والآلام بوصول أبي الذهب إلى دمشق الشام
  editions:
    - shamela: 5359
  ids:
    openiti: 1187SulaymanMahasini.HululTacab
  sources:
    - work: shamela
      at: "5359"
      for:
        - name
        - author
  review:
    status: model-labelled
