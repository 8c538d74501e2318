- id: asma-jibal-tihama-wa-sukkaniha
  name:
    ar: أسماء جبال تهامة وسكانها
    en: Asma Jibal Tihama wa-Sukkaniha
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 992
  sources:
    - work: kahhala
      at: 6/275
      for:
        - name
        - author
  review:
    status: model-labelled
