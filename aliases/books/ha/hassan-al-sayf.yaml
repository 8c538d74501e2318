- id: ahkam-al-iktitab-fi-al-sharikat-al-musahama
  name:
    ar: أحكام الاكتتاب في الشركات المساهمة
    en: Ahkam al-Iktitab fi al-Sharikat al-Musahama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36496
      publisher: دار ابن الجوزي
      year: 1427/2006
  review:
    status: model-labelled
