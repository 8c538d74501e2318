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

- id: al-baghy-wa-l-tajarri-fi-zuhur-ibn-jabri
  name:
    ar: البغي والتجري في ظهور ابن جبري
    en: al-Baghy wa-l-Tajarri fi Zuhur Ibn Jabri
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/253
      for:
        - name
        - author
    - work: hadiyya
      at: 1/403
      for:
        - name
        - author
  review:
    status: model-labelled
