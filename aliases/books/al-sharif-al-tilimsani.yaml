- id: miftah-al-wusul
  name:
    ar: مفتاح الوصول إلى بناء الفروع على الأصول
    en: Miftah al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مفتاح الوصول
  editions:
    - shamela: 147913
  review:
    status: model-labelled
