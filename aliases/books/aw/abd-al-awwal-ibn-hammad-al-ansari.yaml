- id: al-majmu-fi-tarjamat-al-allama-al-muhaddith
  name:
    ar: المجموع في ترجمة العلامة المحدث الشيخ حماد بن محمد الأنصاري
    en: al-Majmu fi Tarjamat al-Allama al-Muhaddith
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7467
  review:
    status: model-labelled
