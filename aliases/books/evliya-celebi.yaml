- id: seyahatname
  name:
    ar: سياحت نامه
    en: Siyahatnama
  genres:
    - geography
  prominence: 3
  aliases:
    popular-name:
      - Seyahatname
      - رحلة أوليا جلبي
    english-gloss:
      - The Book of Travels
  review:
    status: model-labelled
