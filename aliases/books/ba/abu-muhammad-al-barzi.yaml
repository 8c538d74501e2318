- id: ghurar-al-mahsul-fi-ilm-al-usul
  name:
    ar: غرر المحصول في علم الأصول
    en: Ghurar al-Mahsul fi Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30172
  review:
    status: model-labelled
