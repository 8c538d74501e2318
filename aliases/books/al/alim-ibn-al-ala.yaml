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
  sources:
    - work: kahhala
      at: 5/52
      for:
        - author
  review:
    status: model-labelled
