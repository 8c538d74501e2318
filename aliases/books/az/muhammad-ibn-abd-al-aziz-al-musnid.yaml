- id: fatawa-islamiyya
  name:
    ar: فتاوى إسلامية
    en: Fatawa Islamiyya
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 1708
      publisher: دار الوطن
      place: الرياض
      volumes: 4
  review:
    status: model-labelled
