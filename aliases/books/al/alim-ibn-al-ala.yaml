- id: al-fatawa-al-tatarkhaniyya
  name:
    ar: الفتاوى التاتارخانية
    en: al-Fatawa al-Tatarkhaniyya
    translit: al-Fatāwá al-Tātārkhānīyah
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - التاتارخانية
      - التتارخانية
  review:
    status: model-labelled
