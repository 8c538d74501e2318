- id: al-fatawa-al-bazzaziyya
  name:
    ar: الفتاوى البزازية
    en: al-Fatawa al-Bazzaziyya
    translit: al-Fatāwá al-Bazzāzīyah
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - البزازية
    popular-name:
      - الجامع الوجيز
  sources:
    - work: kahhala
      at: 11/223
      for:
        - name
        - author
  review:
    status: model-labelled
