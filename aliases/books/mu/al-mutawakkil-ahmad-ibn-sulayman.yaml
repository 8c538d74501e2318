- id: usul-al-ahkam-fi-al-halal-wa-al-haram
  name:
    ar: أصول الأحكام في الحلال والحرام
    en: Usul al-Ahkam fi al-Halal wa-l-Haram
  genres:
    - zaydi-fiqh
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 1/239
      for:
        - author
  review:
    status: model-labelled

- id: haqaiq-al-marifa
  name:
    ar: حقائق المعرفة
    en: Haqa'iq al-Ma'rifa
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
