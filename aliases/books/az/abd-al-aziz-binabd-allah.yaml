- id: malamat-al-fiqh-al-maliki
  name:
    ar: معلمة الفقه المالكي
    en: Ma'lamat al-Fiqh al-Maliki
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 20650
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1403/1983
  review:
    status: model-labelled
