- id: al-rasul-fi-uyun-gharbiyya-munsifa
  name:
    ar: الرسول في عيون غربية منصفة
    en: al-Rasul fi Uyun Gharbiyya Munsifa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9825
  review:
    status: model-labelled
