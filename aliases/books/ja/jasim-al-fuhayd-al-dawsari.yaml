- id: al-rawd-al-bassam-bi-tartib-wa-takhrij-fawaid-tammam
  name:
    ar: الروض البسام بترتيب وتخريج فوائد تمام
    en: al-Rawd al-Bassam bi-Tartib wa-Takhrij Fawa'id Tammam
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 122405
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1408/1987
      volumes: 5
  relations:
    study-of:
      - fawaid-tammam
  review:
    status: model-labelled
