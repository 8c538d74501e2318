- id: al-ibadat-fi-al-islam-wa-atharuha-fi-tadamun-al-muslimin
  name:
    ar: العبادات في الإسلام وأثرها في تضامن المسلمين
    en: al-Ibadat fi al-Islam wa-Atharuha fi Tadamun al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8811
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404
  review:
    status: model-labelled
