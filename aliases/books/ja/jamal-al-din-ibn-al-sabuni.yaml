- id: takmilat-ikmal-al-ikmal
  name:
    ar: تكملة إكمال الإكمال
    en: Takmilat Ikmal al-Ikmal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 822
      publisher: العراق
      canonical: true
      reason: The largest of the rows.
    - shamela: 21107
      publisher: العلمية
  relations:
    continuation-of:
      - takmilat-al-ikmal
  review:
    status: model-labelled
