- id: al-fatawa-al-tatarkhaniyya
  name:
    ar: الفتاوى التاتارخانية
    en: al-Fatawa al-Tatarkhaniyya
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
