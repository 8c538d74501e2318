- id: al-ibadat-fi-al-islam-wa-atharuha-fi-islah-al-mujtama
  name:
    ar: العبادات في الإسلام وأثرها في إصلاح المجتمع
    en: al-Ibadat fi al-Islam wa-Atharuha fi Islah al-Mujtama
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8810
      publisher: الجامعة الإسلامية
      year: 1397/1977
  review:
    status: model-labelled
