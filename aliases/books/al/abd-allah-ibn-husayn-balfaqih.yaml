- id: badhl-al-nihla-fi-tashil-silsilat-al-wusla
  name:
    ar: بذل النحلة في تسهيل سلسلة الوصلة
    en: Badhl al-Nihla fi Tashil Silsilat al-Wusla
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/46
      for:
        - author
  review:
    status: model-labelled
