- id: hayat-muhammad
  name:
    ar: حياة محمد
    en: Hayat Muhammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - The Life of Muhammad
  editions:
    - shamela: 9797
  review:
    status: model-labelled
