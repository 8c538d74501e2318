- id: ilm-al-maqasid-al-shariyya
  name:
    ar: علم المقاصد الشرعية
    en: Ilm al-Maqasid al-Shar'iyya
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 7310
      publisher: مكتبة العبيكان
      year: 1421/2001
  review:
    status: model-labelled
