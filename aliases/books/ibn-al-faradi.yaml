- id: tarikh-ulama-al-andalus
  name:
    ar: تاريخ علماء الأندلس
    en: Tarikh Ulama al-Andalus
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 30743
  review:
    status: model-labelled
