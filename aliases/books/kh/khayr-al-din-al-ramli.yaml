- id: al-fatawa-al-khayriyya
  name:
    ar: الفتاوى الخيرية
    en: al-Fatawa al-Khayriyya
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  review:
    status: model-labelled
