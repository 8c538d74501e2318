- id: shifa-al-ghalil-fi-hall-muqfal-khalil
  name:
    ar: شفاء الغليل في حل مقفل خليل
    en: Shifa al-Ghalil fi Hall Muqfal Khalil
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14605
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0919IbnGhaziMiknasi.ShifaGhalil
  review:
    status: model-labelled
