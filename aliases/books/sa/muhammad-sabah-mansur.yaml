- id: al-ilam-bi-naqd-kitab-al-rawd-al-bassam
  name:
    ar: الإعلام بنقد كتاب الروض البسام
    en: al-I'lam bi-Naqd Kitab al-Rawd al-Bassam
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 14315
      publisher: مؤسسة غراس
      place: الكويت
      year: 1423/2003
  relations:
    study-of:
      - al-rawd-al-bassam-bi-tartib-wa-takhrij-fawaid-tammam
  review:
    status: model-labelled
