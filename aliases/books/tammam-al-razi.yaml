- id: fawaid-tammam
  name:
    ar: فوائد تمام
    en: Fawa'id Tammam
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13147
  review:
    status: model-labelled
