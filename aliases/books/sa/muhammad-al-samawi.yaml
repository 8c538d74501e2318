- id: ibsar-al-ayn-fi-ansar-al-husayn
  name:
    ar: إبصار العين في أنصار الحسين
    en: Ibsar al-Ayn fi Ansar al-Husayn
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 10/97
      for:
        - author
      says:
        name: أنصار العين في أنصار الحسين
  review:
    status: model-labelled
