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
  review:
    status: model-labelled
