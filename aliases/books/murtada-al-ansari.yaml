- id: al-makasib-al-ansari
  name:
    ar: المكاسب
    en: al-Makasib
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: faraid-al-usul
  name:
    ar: فرائد الأصول
    en: Fara'id al-Usul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - رسائل الشيخ الأنصاري
  review:
    status: model-labelled
